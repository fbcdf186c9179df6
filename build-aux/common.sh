# shellcheck shell=sh
# What build-aux/run, build-aux/test and .ci/run share. They set $root, the source folder, first.
# All of this talks on standard error, which leaves standard output to the results.

: "${root:?}"
# shellcheck disable=SC2034 # For the scripts that read this one.
build=${POPGRID_BUILD_DIR:-$root/build}

say() {
  printf '%s\n' "$*" >&2
}

has_program() {
  command -v "$1" >/dev/null
}

# The system's own Python is the one that sees the system's modules.
system_python() {
  if [ -x /usr/bin/python3 ]; then /usr/bin/python3 "$@"; else python3 "$@"; fi
}

# is_met PROBE DEBIAN_PACKAGE
is_met() {
  if has_program dpkg-query; then
    dpkg-query --show --showformat='${db:Status-Status}\n' "$2" 2>/dev/null |
      grep -qx installed && return
  fi
  case $1 in
    program:*) has_program "${1#*:}" ;;
    library:*) pkg-config --exists "${1#*:}" 2>/dev/null ;;
    module:*) system_python -c "import ${1#*:}" 2>/dev/null ;;
    *) ! has_program apt-get ;;
  esac
}

# missing_packages debian|fedora|arch USE...
missing_packages() {
  system=$1
  shift
  while read -r use probe debian fedora arch; do
    case " $* " in *" $use "*) ;; *) continue ;; esac
    is_met "$probe" "$debian" && continue
    case $system in
      debian) echo "$debian" ;;
      fedora) echo "$fedora" ;;
      arch) echo "$arch" ;;
    esac
  done <"$root/build-aux/packages.txt" | sort -u | xargs
}

as_root() {
  if [ "$(id -u)" -eq 0 ]; then "$@"; else sudo "$@"; fi
}

# install_packages USE...: fails unless all that these uses need is there afterwards.
install_packages() {
  missing=$(missing_packages debian "$@")
  [ -n "$missing" ] || return 0

  if ! has_program apt-get; then
    say "Some packages are missing. Install them, then run this again."
    say "  Fedora: dnf install $(missing_packages fedora "$@")"
    say "  Arch:   pacman -S $(missing_packages arch "$@")"
    say "  Others: your system's versions of Debian's $missing"
    return 1
  fi
  if [ "$(id -u)" -ne 0 ] && ! has_program sudo; then
    say "Some packages are missing, and so is sudo. Run this as root, then try again:"
    say "  apt-get update && apt-get install $missing"
    return 1
  fi

  say "Installing the missing packages: $missing"
  # One unreachable package source need not stop us: the next command tells.
  as_root apt-get -qq update >&2 || true
  # shellcheck disable=SC2086 # One word for each package.
  as_root env DEBIAN_FRONTEND=noninteractive \
    apt-get -qq -o DPkg::Lock::Timeout=120 install --no-install-recommends $missing </dev/null >&2
}

# configure FOLDER [MESON_OPTION...]: does nothing to a folder that is set up already.
configure() {
  folder=$1
  shift
  if [ ! -f "$folder/build.ninja" ]; then
    meson setup "$@" "$folder" "$root" >&2 || return
  elif [ -f "$folder/source-folder" ] && [ "$(cat "$folder/source-folder")" != "$root" ]; then
    # The sources were moved or copied, and Meson keeps absolute paths.
    meson setup --wipe "$@" "$folder" "$root" >&2 || return
  fi
  printf '%s\n' "$root" >"$folder/source-folder"
}
