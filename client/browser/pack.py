#!/usr/bin/env python3
"""Makes the folder that a web server offers: the page, the program, and the shipped files in packs.

Every name but index.html holds a hash of its content, so a browser may keep the file for ever. It fails if the
download is over the sizes that docs/architecture.md promises.
"""
import argparse
import concurrent.futures
import gzip
import hashlib
import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path
from typing import Any, Iterator

SOURCE = Path(__file__).resolve().parents[2]
PAGE = SOURCE / "client/browser/page"
FIRST_FRAME_LIMIT = 4_000_000
WHOLE_GAME_LIMIT = 15_000_000
# On oggenc's scale, from -1 to 10.
MUSIC_QUALITY, SAMPLE_QUALITY = "2", "2"
CONTENT_FOLDERS = ["art", "data", "fonts", "levels", "locale", "scripts"]
PAGE_ART = ["assets/art/print/title.svg", "assets/art/frame/valance.svg", "assets/art/frame/drop-curtain.svg",
            "packaging/paper-matinee.svg"]
OTHER_TERMS = ["/usr/share/doc/emscripten/copyright", "/usr/share/doc/fonts-ebgaramond/copyright",
               "/usr/share/doc/fonts-dejavu-core/copyright", "/usr/share/common-licenses/Apache-2.0"]


def files_under(folder: Path) -> Iterator[Path]:
    for parent, folders, names in os.walk(folder, followlinks=True):
        folders.sort()
        yield from (Path(parent, name) for name in sorted(names))


def zipped(content: bytes) -> bytes:
    return gzip.compress(content, mtime=0)


def pack(files: dict[str, bytes]) -> bytes:
    """The format that page/packs.js reads."""
    index = json.dumps([[name, len(content)] for name, content in files.items()])
    return index.encode() + b"\n" + b"".join(files.values())


def run(*command: str, given: bytes = b"") -> bytes:
    return subprocess.run(command, input=given, stdout=subprocess.PIPE, check=True).stdout


def encode(sound: Path, cache: Path) -> bytes:
    """As Ogg Vorbis. The recorded music is that already, at twice the size."""
    original = sound.read_bytes()
    is_music = sound.suffix == ".ogg"
    quality = MUSIC_QUALITY if is_music else SAMPLE_QUALITY
    cached = cache / f"{hashlib.sha256(original).hexdigest()}-{quality}.ogg"
    if not cached.exists():
        wave = run("oggdec", "--quiet", "--output", "-", str(sound)) if is_music else original
        draft = cache / f"{sound.parent.name}-{sound.name}.part"
        draft.write_bytes(run("oggenc", "--quiet", "--serial", "1", "--quality", quality, "-", given=wave))
        draft.replace(cached)
    return cached.read_bytes()


def sound_packs(share: Path, cache: Path) -> dict[str, dict[str, bytes]]:
    """By the prefix of their files' names: a pack for each folder of samples, and one for each track."""
    sounds = [path for path in files_under(share / "sound") if path.suffix in (".wav", ".ogg", ".json")]

    def content_of(path: Path) -> bytes:
        return path.read_bytes() if path.suffix == ".json" else encode(path, cache)
    with concurrent.futures.ThreadPoolExecutor(os.cpu_count()) as pool:
        contents = pool.map(content_of, sounds)
    packs: dict[str, dict[str, bytes]] = {}
    for path, content in zip(sounds, contents):
        name = re.sub(r"\.wav$", ".ogg", str(path.relative_to(share)))
        packs.setdefault(name if path.suffix == ".ogg" else f"sound/{path.parent.name}/", {})[name] = content
    return packs


def page_font(share: Path, cache: Path) -> bytes:
    """Only the letters of the page's own words, since it is needed before anything else."""
    subset = cache / "playbill.woff"
    run(sys.executable, "-m", "fontTools.subset", str(share / "fonts/EBGaramond12-Regular.otf"), "--flavor=woff",
        "--unicodes=20-7e,a0-ff,152-153,2018-201e,2026", "--layout-features=kern", "--drop-tables+=FFTM",
        f"--output-file={subset}")
    return subset.read_bytes()


def licences(libraries: Path) -> bytes:
    terms = {"Paper Matinee": SOURCE / "LICENSE",
             "The instrument samples": SOURCE / "assets/sound/soundfont-licence.txt"}
    terms.update({f"Debian's source package {path.stem.replace('_', ' ')}": path for path in files_under(libraries)})
    terms.update({Path(path).parent.name if path.endswith("copyright") else Path(path).name: Path(path)
                  for path in OTHER_TERMS})
    return b"\n\n".join(f"======== {title} ========\n\n".encode() + path.read_bytes() for title, path in terms.items())


class Site:
    def __init__(self) -> None:
        self.files: dict[str, bytes] = {}

    def add(self, name: str, content: bytes) -> str:
        """Returns the name with its hash."""
        path = Path(name)
        hashed = f"{path.stem}.{hashlib.sha256(content).hexdigest()[:12]}{path.suffix}"
        self.files[hashed] = content
        return hashed

    def add_download(self, stem: str, content: bytes) -> dict[str, Any]:
        url = self.add(f"{stem}.bin", zipped(content))
        return {"url": url, "size": len(self.files[url])}

    def resolve(self, name: str, sources: dict[str, bytes]) -> bytes:
        """Adds whatever that file refers to as "./NAME", and returns it with the hashed names."""
        def replace(match: re.Match[bytes]) -> bytes:
            needed = match[2].decode()
            return match[1] + self.add(needed, self.resolve(needed, sources)).encode()
        if name == "game.js" or not name.endswith((".html", ".css", ".js")):
            return sources[name]
        return re.sub(rb"""(["']\./)([\w-]+\.\w+)""", replace, sources[name])

    def sent_size(self, name: str) -> int:
        return len(self.files[name] if name.endswith(".bin") else zipped(self.files[name]))

    def write(self, out: Path) -> None:
        draft = out.with_name(out.name + ".part")
        shutil.rmtree(draft, ignore_errors=True)
        draft.mkdir(parents=True)
        for name, content in self.files.items():
            (draft / name).write_bytes(content)
            if name.endswith((".html", ".css", ".js", ".svg", ".txt")):
                (draft / f"{name}.gz").write_bytes(zipped(content))
        shutil.rmtree(out, ignore_errors=True)
        draft.rename(out)


def build_site(share: Path, program: Path, libraries: Path, cache: Path) -> Site:
    site = Site()
    content = {str(path.relative_to(share)): path.read_bytes()
               for folder in CONTENT_FOLDERS for path in files_under(share / folder)}
    downloads = {
        "PROGRAM": site.add_download("program", program.with_suffix(".wasm").read_bytes()),
        "CONTENT": site.add_download("content", pack(content)),
        "SOUNDS": [{"prefix": prefix, **site.add_download(f"sound-{Path(prefix).stem}", pack(files))}
                   for prefix, files in sound_packs(share, cache).items()],
    }
    sources = {path.name: path.read_bytes() for path in [*PAGE.iterdir(), *(SOURCE / art for art in PAGE_ART), program]}
    sources["downloads.js"] = "".join(f"export const {name} = {json.dumps(value)};\n"
                                      for name, value in downloads.items()).encode()
    sources["playbill.woff"] = page_font(share, cache)
    sources["licences.txt"] = licences(libraries)
    site.files["index.html"] = site.resolve("index.html", sources)
    return site


def check_sizes(site: Site) -> None:
    whole = sum(map(site.sent_size, site.files))
    first = sum(site.sent_size(name) for name in site.files if not name.startswith(("sound-", "licences.")))
    report = f"The browser client is {first:,} bytes before its first frame, and {whole:,} in all."
    if first > FIRST_FRAME_LIMIT or whole > WHOLE_GAME_LIMIT:
        sys.exit(f"{report} The limits are {FIRST_FRAME_LIMIT:,} and {WHOLE_GAME_LIMIT:,}.")
    print(report)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--share", type=Path, required=True, help="the build's share/paper-matinee")
    parser.add_argument("--program", type=Path, required=True, help="Emscripten's script, with its .wasm beside it")
    parser.add_argument("--libraries", type=Path, required=True, help="the folder of the libraries' terms")
    parser.add_argument("--cache", type=Path, required=True, help="a folder for the encoded sound")
    parser.add_argument("--out", type=Path, required=True, help="the folder to make; it is replaced")
    flags = parser.parse_args()
    flags.cache.mkdir(parents=True, exist_ok=True)
    site = build_site(flags.share, flags.program, flags.libraries, flags.cache)
    check_sizes(site)
    site.write(flags.out)


if __name__ == "__main__":
    main()
