"""Check a Windows bundle by its import and export tables: Wine would forgive a DLL that only Wine has."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import pefile

# Parts of every Windows 10 (1809 and later) and 11. Their symbols are not checked.
WINDOWS_OWN = re.compile(
    r"(api-ms-win-.*|advapi32|authz|bcrypt|bcryptprimitives|comctl32|comdlg32|crypt32|d2d1|d3d9|d3d11|d3d12"
    r"|dnsapi|dwmapi|dwrite|dxgi|gdi32|icuuc|imagehlp|imm32|iphlpapi|kernel32|mpr|mscms|ncrypt|netapi32|ntdll"
    r"|ole32|oleaut32|propsys|rpcrt4|secur32|setupapi|shell32|shlwapi|ucrtbase|uiautomationcore|user32"
    r"|userenv|uxtheme|version|winhttp|winmm|winspool|ws2_32|wtsapi32)\.(dll|drv)"
)
WINES_MARK = re.compile(rb"Wine (builtin|placeholder) DLL")
TABLES = ("IMPORT", "DELAY_IMPORT", "EXPORT")


class Binary(NamedTuple):
    name: str
    is_wines: bool
    exports: set[str]
    imports: list[tuple[str, set[str]]]  # a DLL's name, and the symbols taken from it


def faults(bundle: Path) -> list[str]:
    binaries = [_read(file) for file in bundle.rglob("*") if file.suffix.lower() in (".dll", ".exe", ".pyd")]
    return sorted({fault for binary in binaries for fault in _faults_of(binary, binaries)})


def _faults_of(binary: Binary, bundled: list[Binary]) -> Iterator[str]:
    if binary.is_wines or WINDOWS_OWN.fullmatch(binary.name):
        yield f"{binary.name} belongs to the system, and must not be shipped"
    for dll, symbols in binary.imports:
        copies = [each for each in bundled if each.name == dll]
        if not copies and not WINDOWS_OWN.fullmatch(dll):
            yield f"{binary.name} needs {dll}, which is neither in the bundle nor in Windows"
        for copy in copies:  # Any of them may be loaded first.
            if missing := symbols - copy.exports:
                yield f"{binary.name} needs {min(missing)}, which {dll} lacks"


def _read(file: Path) -> Binary:
    content = file.read_bytes()
    image = pefile.PE(data=content, fast_load=True, max_symbol_exports=1 << 16)
    image.parse_data_directories([pefile.DIRECTORY_ENTRY[f"IMAGE_DIRECTORY_ENTRY_{name}"] for name in TABLES])
    imports, delayed, exports = (getattr(image, f"DIRECTORY_ENTRY_{name}", ()) for name in TABLES)
    return Binary(
        name=file.name.lower(),
        is_wines=bool(WINES_MARK.search(content[:128])),
        exports=_names(getattr(exports, "symbols", [])),
        imports=[(each.dll.decode().lower(), _names(each.imports)) for each in (*imports, *delayed)],
    )


def _names(symbols: list[pefile.ImportData | pefile.ExportData]) -> set[str]:
    return {symbol.name.decode() for symbol in symbols if symbol.name}
