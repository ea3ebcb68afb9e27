import zipfile


def files(home):
    """What a home holds, apart from its cache and from what is hidden at its top or only locks."""
    found = {path.relative_to(home).as_posix(): path for path in home.rglob("*") if path.is_file()}
    left_out = ("cache/", ".")
    kept = (name for name in found if not name.startswith(left_out) and not name.endswith((".lock", ".reserve")))
    return {name: found[name].read_bytes() for name in kept}


def entries(path):
    with zipfile.ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def repack(path, contents):
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in contents.items():
            archive.writestr(name, data)
