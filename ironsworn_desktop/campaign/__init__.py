"""A campaign as frozen records, and the steps that change them."""
