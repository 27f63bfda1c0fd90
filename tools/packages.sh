# The Debian and Ubuntu packages that Parlor needs, for ./run and .ci/run to source.

build_packages=(
  gcc g++ cmake make ninja-build pkg-config
  libsdl2-dev libsdl2-ttf-dev libsdl2-image-dev libsdl2-mixer-dev libfontconfig-dev fonts-inter
  libharfbuzz-dev libfribidi-dev libunistring-dev libdecor-0-plugin-1-cairo
  libboost-dev libcereal-dev libcli11-dev libfmt-dev libglm-dev nlohmann-json3-dev
  libsodium-dev libseccomp-dev libutf8proc-dev libdbus-1-dev
)
test_packages=(
  catch2 python3 xvfb xauth xclip xdotool openbox x11-utils x11-xkb-utils
  fonts-noto-cjk fonts-noto-core dbus-daemon sway
)

# install_missing PACKAGE...: says which are missing, and installs them.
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
