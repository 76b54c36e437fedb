# Shared by the scripts beside it. Source it; it does nothing alone.
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
jobs=$(getconf _NPROCESSORS_ONLN 2>/dev/null || echo 2)
build_packages=(gcc make libc6-dev cmake pkgconf libxml2-dev libreadline-dev libsqlite3-dev
    libjansson-dev libutf8proc-dev libcsv-dev poppler-utils)

# need PACKAGE...: installs the Debian packages that are missing, and says which.
need() {
    if ! command -v dpkg-query >/dev/null || ! command -v apt-get >/dev/null; then
        echo "This is not Debian. If the build fails, install your system's versions of: $*" >&2
        return
    fi
    local package missing=() elevate=()
    for package in "$@"; do
        [ "$(dpkg-query -W -f='${db:Status-Status}\n' "$package" 2>/dev/null | sort -u)" = installed ] ||
            missing+=("$package")
    done
    [ ${#missing[@]} -gt 0 ] || return 0
    echo "Installing: ${missing[*]}" >&2
    if [ "$(id -u)" -ne 0 ]; then
        command -v sudo >/dev/null || {
            echo "There is no sudo here. As root, run: apt-get install ${missing[*]}" >&2
            exit 1
        }
        elevate=(sudo)
    fi
    "${elevate[@]}" apt-get update -qq >&2 </dev/null
    "${elevate[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2 </dev/null
}

# build DIRECTORY CMAKE-OPTION...: configures and builds, showing the log only if that fails.
build() {
    local directory=$root/$1
    shift
    [ -x "$directory/swjudge" ] || echo "Building in $directory; the first time takes a while." >&2
    mkdir -p "$directory"
    { cmake -S "$root" -B "$directory" "$@" && cmake --build "$directory" -j "$jobs"; } \
        >"$directory/build.log" 2>&1 </dev/null || {
        tail -n 60 "$directory/build.log" >&2
        exit 1
    }
}
