# shellcheck shell=bash
# What the scripts in this folder share.

step() { printf '\n== %s\n' "$*"; "$@"; }

has() { command -v "$1" >/dev/null; }

stop() { echo "$*" >&2; exit 1; }

install() {
    local sudo=()
    [ "$(id -u)" = 0 ] || sudo=(sudo)
    "${sudo[@]}" apt-get update -qq
    "${sudo[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "$@"
}

# Installs those of the named packages that are absent, without what they only recommend.
need() {
    local package missing=()
    for package; do
        dpkg --status "$package" >/dev/null 2>&1 || missing+=("$package")
    done
    [ ${#missing[@]} = 0 ] || step install --no-install-recommends "${missing[@]}"
}

need_browser() {
    has npm || step install nodejs npm
    [ -n "${CHROMIUM:-}" ] || has chromium-headless-shell || has google-chrome || need chromium-headless-shell
}
