"""What Windows says of a program in Properties, Open with and Task Manager. It loads only on Windows."""

import re

from PyInstaller.utils.win32 import versioninfo

from ironsworn_desktop import __version__
from ironsworn_desktop.paths import APP_NAME

ENGLISH, UNICODE = 0x0409, 1200


def version_resource(program: str) -> versioninfo.VSVersionInfo:
    numbers = (*map(int, re.findall(r"\d+", __version__)[:3]), 0)
    fields = {
        "CompanyName": f"The {APP_NAME} authors",
        "FileDescription": APP_NAME,
        "FileVersion": __version__,
        "InternalName": program,
        "LegalCopyright": f"The {APP_NAME} authors",
        "OriginalFilename": f"{program}.exe",
        "ProductName": APP_NAME,
        "ProductVersion": __version__,
    }
    strings = [versioninfo.StringStruct(name, text) for name, text in fields.items()]
    return versioninfo.VSVersionInfo(
        versioninfo.FixedFileInfo(filevers=numbers, prodvers=numbers),
        [
            versioninfo.StringFileInfo([versioninfo.StringTable(f"{ENGLISH:04X}{UNICODE:04X}", strings)]),
            versioninfo.VarFileInfo([versioninfo.VarStruct("Translation", [ENGLISH, UNICODE])]),
        ],
    )
