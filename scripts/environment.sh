# Shared by the scripts beside it: finds Python, makes .venv and keeps its packages current.

root=$(cd "$(dirname "$0")/.." && pwd)
python="$root/.venv/bin/python"

fail() {
    echo "$1" >&2
    exit 1
}

make_venv() {
    "$python" -m pip --version >/dev/null 2>&1 && return
    for candidate in ${PYTHON:-python3 python3.13 python3.12 python3.11}; do
        if "$candidate" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
            echo "Making .venv with $("$candidate" --version)."
            "$candidate" -m venv --clear "$root/.venv" >/dev/null ||
                fail "Could not make .venv. On Debian and Ubuntu, install the package python3-venv."
            return
        fi
    done
    fail "Turnpost needs Python 3.11 or later. Install it, or name it with PYTHON=/path/to/python."
}

# install FILE: installs those requirements, unless they are unchanged since the last time.
install() {
    make_venv
    stamp="$root/.venv/$1.installed"
    cat "$root"/requirements*.txt | cmp -s - "$stamp" && return
    echo "Installing $1. The first time takes about a minute."
    # Python compiles what it imports, which is a small part of what is installed.
    "$python" -m pip install --quiet --disable-pip-version-check --no-compile -r "$root/$1" ||
        fail "Could not install $1."
    cat "$root"/requirements*.txt >"$stamp"
}
