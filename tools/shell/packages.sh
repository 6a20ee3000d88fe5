# shellcheck shell=bash
# What the scripts need from the system, by Debian's names. In "a|b", releases differ and either will do.

# shellcheck disable=SC2034  # Each script uses only some of the lists.
{
    build_packages=(
        g++ cmake ninja-build ccache 'pkgconf|pkg-config'
        libsfml-dev nlohmann-json3-dev libasio-dev libbullet-dev libglm-dev libsodium-dev libfmt-dev libcli11-dev
        libutf8proc-dev libssl-dev libx11-dev libhangul-dev fonts-nanum fonts-symbola librsvg2-bin
    )
    test_packages=('libcatch2-dev|catch2' python3 tmux util-linux iproute2 nftables systemd xvfb xdotool openbox wmctrl xclip x11-apps libgl1-mesa-dri)
    bench_packages=(pioneers)
    lint_packages=(clang-format-19 clang-tidy-19 clang-tools-19 shellcheck mypy)
    fuzz_packages=(clang-19 libclang-rt-19-dev llvm-19)
    packaging_packages=(dpkg-dev file help2man patchelf)
    windows_packages=(
        g++-mingw-w64-x86-64-posix cmake ninja-build ccache 'pkgconf|pkg-config' dpkg-dev make autoconf automake libtool
        perl fonts-nanum fonts-symbola librsvg2-bin icoutils
    )
}

is_installed() {
    local names
    IFS='|' read -ra names <<<"$1"
    [[ $(dpkg-query --show --showformat ' ${db:Status-Status} ' "${names[@]}" 2>/dev/null) == *' installed '* ]]
}

# Installs those of the packages that are missing. Without apt it cannot tell, and names them if the script fails.
need_packages() {
    if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
        needed="$*"
        trap '(($? == 0)) || echo "If something was missing, install what Debian calls: ${needed//|/ or }" >&2' EXIT
        return
    fi

    local package missing=() as_root=()
    for package in "$@"; do
        is_installed "$package" || missing+=("$package")
    done
    ((${#missing[@]} > 0)) || return 0

    local list="${missing[*]}"
    if [[ $(id -u) != 0 ]]; then
        if ! command -v sudo >/dev/null; then
            echo "There is no sudo here. As root, install: ${list//|/ or }" >&2
            return 1
        fi
        as_root=(sudo)
    fi
    echo "Installing${as_root[*]:+ with sudo}: ${list//|/ or }" >&2
    # One broken source fails the update, though the others may have all that is needed.
    "${as_root[@]}" apt-get update -qq >&2 || true
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get satisfy -qq --no-install-recommends --no-remove "${missing[@]}" >&2
}
