# Shared by the scripts beside it: installs missing programs with apt, if that needs no password.

# Servers are installed here, which is not on an ordinary user's path.
PATH="$PATH:/usr/sbin"
if [ "$(id -u)" = 0 ]; then as_root=""; else as_root="sudo -n"; fi

# Debian keeps PostgreSQL's programs in a folder for each version.
has_program() {
    command -v "$1" >/dev/null || ls /usr/lib/postgresql/*/bin/"$1" >/dev/null 2>&1
}

# get_program NAME PACKAGE...
get_program() {
    name=$1
    shift
    has_program "$name" && return
    if command -v apt-get >/dev/null && $as_root true 2>/dev/null; then
        echo "Installing $name."
        $as_root apt-get update -qq || true
        $as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$@" >/dev/null || true
    fi
    has_program "$name" || echo "Could not install $name."
}

# get_server NAME PACKAGE SERVICE [UNIT]: Debian starts a server with its package, now and at every boot.
# Turnpost starts its own. One that was there before is left alone.
get_server() {
    has_program "$1" && return
    get_program "$1" "$2"
    has_program "$1" || return 0
    $as_root systemctl disable --now ${4:-} "$3.service" >/dev/null 2>&1 ||
        $as_root invoke-rc.d "$3" stop >/dev/null 2>&1 || true
    $as_root update-rc.d "$3" disable >/dev/null 2>&1 || true
}

get_production_servers() {
    [ -n "${DATABASE_URL:-}" ] || get_server initdb postgresql postgresql
    [ -n "${REDIS_URL:-}" ] || get_server redis-server redis-server redis-server
    get_server nginx nginx nginx
}
