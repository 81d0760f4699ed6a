# shellcheck shell=bash
# What `run` and the scripts in this folder share. They source it.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
# shellcheck disable=SC2034  # for the scripts that source this
cache=${XDG_CACHE_HOME:-$HOME/.cache}/emberfin

if command -v ccache >/dev/null; then
    export CMAKE_C_COMPILER_LAUNCHER=ccache CMAKE_CXX_COMPILER_LAUNCHER=ccache CCACHE_BASEDIR=$root CCACHE_NOHASHDIR=1
fi

say() {
    printf '%s\n' "$*" >&2
}

may_be_root() {
    ((EUID == 0)) || { command -v sudo >/dev/null && { [[ -t 0 ]] || sudo -n true 2>/dev/null; }; }
}

ask_for_root() {
    say "Please run this as root, and then try again as yourself:" && say "    $*"
    exit 1
}

# Runs the command as root, or says what to run where it may not.
as_root() {
    may_be_root || ask_for_root "$@"
    if ((EUID == 0)); then "$@"; else sudo "$@"; fi
}

package_manager() {
    local manager
    for manager in apt-get dnf pacman brew; do
        command -v $manager >/dev/null && echo $manager && return
    done
    echo none
}

is_installed() {
    case $1 in
        apt-get) [[ $(dpkg-query --show --showformat='${db:Status-Abbrev}' "$2" 2>/dev/null) == *ii* ]] ;;
        dnf) rpm --query --whatprovides "$2" >/dev/null ;;
        pacman) pacman --deptest "$2" >/dev/null ;;
        brew) [[ -d ${brew_prefix:=$(brew --prefix)}/opt/$2 ]] ;;
    esac
}

# Installs those of the packages that are missing, and says which.
install_packages() {
    local manager package missing=()
    manager=$(package_manager)
    for package in "$@"; do
        is_installed "$manager" "$package" || missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    if [[ $manager == brew ]] || may_be_root; then say "Installing ${missing[*]}"; fi
    case $manager in
        apt-get)
            may_be_root || ask_for_root "apt-get update && apt-get install --no-install-recommends ${missing[*]}"
            as_root apt-get update -qq
            as_root env DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends "${missing[@]}" >/dev/null
            ;;
        dnf) as_root dnf install --assumeyes "${missing[@]}" >&2 ;;
        pacman) as_root pacman --sync --needed --noconfirm "${missing[@]}" >&2 ;;
        brew) brew install "${missing[@]}" >&2 ;;
    esac
}

# For the checks whose tools are named only for Debian and Ubuntu.
install_debian_packages() {
    if [[ $(package_manager) != apt-get ]]; then
        say "This check sets itself up only on Debian and Ubuntu. It needs: $*"
        exit 1
    fi
    install_packages "$@"
}

# Puts that program on the PATH, from conda-forge unless it is there already.
install_conda_program() {
    PATH+=:$cache/$1/bin
    command -v "$1" >/dev/null && return
    command -v micromamba >/dev/null || { say "Please install $1, or micromamba to fetch it." && exit 1; }
    micromamba create --quiet --yes --prefix "$cache/$1" --channel conda-forge "$1"
}

install_build_packages() {
    case $(package_manager) in
        apt-get) install_packages g++ cmake ninja-build libsdl2-dev libsdl2-image-dev libhwy-dev libcli11-dev libgif-dev \
            zlib1g-dev libx11-dev libxext-dev libwayland-dev doctest-dev ;;
        dnf) install_packages gcc-c++ cmake ninja-build SDL2-devel SDL2_image-devel highway-devel cli11-devel giflib-devel \
            zlib-devel libX11-devel libXext-devel wayland-devel doctest-devel ;;
        pacman) install_packages gcc cmake ninja sdl2 sdl2_image highway cli11 giflib zlib libx11 libxext wayland doctest ;;
        brew) install_packages cmake ninja sdl2 sdl2_image highway cli11 giflib doctest ;;
        none) say "No apt, dnf, pacman or Homebrew here. CMake will fetch any library that it does not find." ;;
    esac
}

install_test_packages() {
    install_build_packages
    case $(package_manager) in
        apt-get) install_packages git ffmpeg xvfb xauth xdotool x11-utils openbox libgl1 libgl1-mesa-dri weston ;;
        dnf) install_packages git /usr/bin/ffmpeg xorg-x11-server-Xvfb xdotool xwininfo openbox mesa-dri-drivers weston ;;
        pacman) install_packages git ffmpeg xorg-server-xvfb xdotool xorg-xwininfo openbox mesa weston ;;
        brew) install_packages ffmpeg ;;
    esac
}

# build PRESET FOLDER [TARGET...], from any folder. All that it prints goes to stderr.
build() {
    local preset=$1 folder=$root/$2
    shift 2
    if [[ -n ${EMBERFIN_STRICT:-} ]]; then
        (cd "$root" && cmake --preset "$preset" -DEMBERFIN_STRICT="$EMBERFIN_STRICT" >/dev/null)
    elif [[ ! -f $folder/build.ninja && ! -f $folder/Makefile ]]; then
        (cd "$root" && cmake --preset "$preset" >/dev/null)
    fi
    cmake --build "$folder" --parallel "$(getconf _NPROCESSORS_ONLN)" --target "${@:-all}" >&2
}
