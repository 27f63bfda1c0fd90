# The packages that Parlor needs, for ./run and .ci/run to source. The Bash of macOS is version 3.

# Debian and Ubuntu
build_packages=(
  gcc g++ cmake make ninja-build pkg-config gettext
  libsdl2-dev libsdl2-ttf-dev libsdl2-image-dev libsdl2-mixer-dev libfontconfig-dev fonts-inter
  libharfbuzz-dev libfribidi-dev libunistring-dev libdecor-0-plugin-1-cairo
  libboost-dev libcereal-dev libcli11-dev libfmt-dev libglm-dev nlohmann-json3-dev
  libsodium-dev libseccomp-dev libutf8proc-dev libdbus-1-dev libmosquitto-dev libatk-bridge2.0-dev
)
test_packages=(
  catch2 python3 xvfb xauth xclip xdotool openbox x11-utils x11-xkb-utils
  fonts-noto-cjk fonts-noto-core fonts-noto-color-emoji dbus-daemon sway at-spi2-core python3-pyatspi
  mosquitto mosquitto-clients openssl iproute2 nftables strace
)
windows_packages=(
  g++-mingw-w64-x86-64-posix cmake make ninja-build pkg-config nsis librsvg2-bin icoutils
  dpkg-dev autoconf automake libtool fonts-inter gettext
  libboost-dev libcereal-dev libcli11-dev libglm-dev nlohmann-json3-dev
)

fedora_build='gcc-c++ cmake make ninja-build pkgconf-pkg-config sdl2-compat-devel SDL2_ttf-devel
  SDL2_image-devel SDL2_mixer-devel fontconfig-devel rsms-inter-fonts harfbuzz-devel fribidi-devel
  libunistring-devel libdecor boost-devel cereal-devel cli11-devel fmt-devel glm-devel json-devel
  libsodium-devel libseccomp-devel utf8proc-devel dbus-devel mosquitto-devel gettext
  at-spi2-atk-devel'
fedora_test='catch-devel python3 xorg-x11-server-Xvfb xorg-x11-xauth xclip xdotool openbox xprop
  xwininfo setxkbmap google-noto-sans-cjk-fonts google-noto-sans-arabic-fonts
  google-noto-sans-hebrew-fonts dbus-daemon sway mosquitto openssl iproute nftables strace
  google-noto-color-emoji-fonts python3-pyatspi'
arch_build='base-devel cmake ninja sdl2-compat sdl2_ttf sdl2_image sdl2_mixer fontconfig inter-font
  harfbuzz fribidi libunistring libdecor boost cereal cli11 fmt glm nlohmann-json libsodium libseccomp
  libutf8proc dbus mosquitto gettext at-spi2-core'
arch_test='catch2 python xorg-server-xvfb xorg-xauth xclip xdotool openbox xorg-xprop xorg-xwininfo
  xorg-setxkbmap noto-fonts noto-fonts-cjk noto-fonts-emoji python-atspi sway nftables strace'
homebrew_build='llvm cmake ninja pkgconf sdl2 sdl2_ttf sdl2_image sdl2_mixer fontconfig font-inter
  harfbuzz fribidi libunistring boost cereal cli11 fmt glm nlohmann-json libsodium utf8proc mosquitto
  gettext'
homebrew_test='catch2'

# names_for SYSTEM PURPOSE...
names_for() {
  local system=$1 purpose list
  shift
  for purpose in "$@"; do
    list=${system}_$purpose
    # shellcheck disable=SC2086
    printf '%s ' ${!list}
  done
}

# install_for PURPOSE...: "build", and perhaps "test". Without apt or Homebrew it only names them.
install_for() {
  if [[ $(uname) == Darwin ]]; then
    install_with_homebrew "$@"
  elif command -v dnf >/dev/null && ! command -v apt-get >/dev/null; then
    echo "If the build fails, install: sudo dnf install $(names_for fedora "$@")" >&2
  elif command -v pacman >/dev/null && ! command -v apt-get >/dev/null; then
    echo "If the build fails, install: sudo pacman -S --needed $(names_for arch "$@")" >&2
  elif [[ $* == *test* ]]; then
    install_missing "${build_packages[@]}" "${test_packages[@]}"
  else
    install_missing "${build_packages[@]}"
  fi
}

install_for_windows() {
  command -v apt-get >/dev/null ||
    { echo "Parlor for Windows is built on Debian or Ubuntu, from their source packages." >&2; return 1; }
  install_missing "${windows_packages[@]}" "$@"
}

# Apple's own C++ library is too old, so LLVM's is used.
install_with_homebrew() {
  command -v brew >/dev/null || { echo "Install Homebrew first: https://brew.sh" >&2; return 1; }
  local prefix package missing=
  prefix=$(brew --prefix)
  for package in $(names_for homebrew "$@"); do
    [[ -e $prefix/opt/$package || -e $prefix/Caskroom/$package ]] || missing="$missing $package"
  done
  if [[ -n $missing ]]; then
    echo "Installing:$missing" >&2
    # shellcheck disable=SC2086
    brew install $missing >&2 </dev/null
  fi
  local llvm=$prefix/opt/llvm
  export CC=${CC:-$llvm/bin/clang} CXX=${CXX:-$llvm/bin/clang++}
  export CXXFLAGS="${CXXFLAGS:-} -D_LIBCPP_DISABLE_AVAILABILITY -isystem $prefix/include"
  export LDFLAGS="${LDFLAGS:-} -L$llvm/lib/c++ -Wl,-rpath,$llvm/lib/c++"
}

# install_missing PACKAGE...: says which of Debian's are missing, and installs them.
install_missing() {
  if ! command -v dpkg-query >/dev/null; then
    echo "This is not Debian or Ubuntu, so install the like of these yourself: $*" >&2
    return
  fi
  local package missing=()
  for package in "$@"; do
    [[ $(dpkg-query -W -f='${db:Status-Abbrev}' "$package" 2>/dev/null) == *ii* ]] || missing+=("$package")
  done
  ((${#missing[@]} > 0)) || return 0
  echo "Installing: ${missing[*]}" >&2
  local as_root=()
  if ((EUID != 0)); then
    command -v sudo >/dev/null || { echo "There is no sudo here: install them as root." >&2; return 1; }
    as_root=(sudo)
  fi
  # One unreachable source fails the update, though the others may have all that is needed.
  "${as_root[@]}" apt-get update -qq >&2 </dev/null || true
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2 </dev/null
}
