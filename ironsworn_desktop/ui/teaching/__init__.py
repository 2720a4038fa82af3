"""The card on which the first adventure and the first-time hints are told."""
