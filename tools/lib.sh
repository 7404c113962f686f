# shellcheck shell=bash
# shellcheck disable=SC2034 # the scripts read these variables
# What the scripts in tools/ share: installing, building and counting results.
set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
jobs=${JOBS:-$(getconf _NPROCESSORS_ONLN)}
# Programs that Debian lacks are kept here, for all checkouts.
envs=${RINDOW_OPENCL_ENVS:-${XDG_CACHE_HOME:-${HOME:-$root/.build}/.cache}/rindow_opencl-tools}
# Short, and free of the characters that phpize, make and PEAR trip over.
scratch=$(mktemp -d /tmp/rindow_opencl.XXXXXX)
trap 'rm -rf "$scratch"' EXIT

say() { printf '%s\n' "$*" >&2; }
die() { say "${0##*/}: $*"; exit 1; }
has() { command -v "$1" >/dev/null; }

# Prints the comment at the head of the script for --help.
usage() {
    case ${1:-} in -h | --help) sed -n '2,/^[^#]/s/^# \{0,1\}//p' "$0" && exit ;; esac
}

# Shows a command's output only if it fails.
quietly() {
    "$@" >"$scratch/output" 2>&1 </dev/null || { cat "$scratch/output" >&2; return 1; }
}

# Installing

# Whether this machine has what a Debian package gives, even if it came another way.
provided() {
    case $1 in
    php-dev) has "${PHP_CONFIG:-php-config}" ;;
    php-cli) [ -n "${PHP_CONFIG:-}" ] || has php ;;
    php-pear) has pecl ;;
    g++) has "${CXX:-g++}" ;;
    make | autoconf | git | unzip | composer | clang-format | clang-tidy | shellcheck) has "$1" ;;
    opencl-c-headers) "${CXX:-g++}" -E -x c++ - <<<'#include <CL/cl.h>' >/dev/null 2>&1 ;;
    ocl-icd-libopencl1) [ "$(uname)" = Darwin ] || grep -q 'libOpenCL\.so\.1' <(PATH=$PATH:/sbin ldconfig -p) ;;
    opencl-icd) [ "$(uname)" = Darwin ] || compgen -G '/etc/OpenCL/vendors/*.icd' >/dev/null ;;
    *) [ "$(dpkg-query -W -f '${db:Status-Status}' "$1" 2>/dev/null)" = installed ] ;;
    esac
}

# Installs those of the packages that are missing, and fails if it cannot.
install_missing() {
    local package missing=() apt=(env DEBIAN_FRONTEND=noninteractive apt-get -y -o DPkg::Lock::Timeout=300)
    for package; do
        # Any OpenCL driver will do; where there is none, PoCL runs on every CPU.
        provided "$package" || missing+=("${package/#opencl-icd/pocl-opencl-icd}")
    done
    [ ${#missing[@]} -gt 0 ] || return 0
    [ "$(id -u)" = 0 ] || apt=(sudo "${apt[@]}")
    if ! has apt-get || ! has "${apt[0]}"; then
        say "Missing, by their Debian names: ${missing[*]}"
        return 1
    fi
    say "Installing with ${apt[0]/env/apt-get}: ${missing[*]}"
    quietly "${apt[@]}" update || say "Going on with the package lists that are here."
    quietly "${apt[@]}" install --no-install-recommends "${missing[@]}"
}

need() { install_missing "$@" || die "install those packages, and run this again"; }
want() { install_missing "$@" || say "Going on without them."; }

# Fills vendor/ with the Composer packages that the event-loop example uses, and fails if it cannot.
install_vendor() {
    [ ! -d "$root/vendor/revolt" ] || return 0
    install_missing composer unzip || return
    say "Installing with Composer into $root/vendor: revolt/event-loop"
    COMPOSER_ALLOW_SUPERUSER=1 quietly composer install -n -d "$root"
}

# conda_env NAME PACKAGE...: makes sure that $envs/NAME holds these conda-forge packages.
conda_env() {
    local prefix=$envs/$1
    shift
    [ ! -s "$prefix/conda-meta/history" ] || return 0
    has micromamba || die "$* comes from conda-forge: install micromamba, and run this again"
    say "Installing from conda-forge into $prefix: $*"
    quietly micromamba create -y -p "$prefix" --override-channels -c conda-forge "$@"
}

# Exports PYTHON_WITH_NUMPY, a Python that has NumPy 2, and fails if none can be had.
install_numpy() {
    local python=${PYTHON_WITH_NUMPY:-} check='import sys, numpy; sys.exit(int(numpy.__version__.split(".")[0]) < 2)'
    if [ -n "$python" ]; then
        :
    elif python3 -c "$check" 2>/dev/null; then
        python=$(command -v python3)
    elif has micromamba || [ -d "$envs/numpy" ]; then
        python=$envs/numpy/bin/python
        (conda_env numpy 'numpy>=2') || return
    elif grep -q '^Version: 1:2\.' <(apt-cache show python3-numpy 2>/dev/null); then # Debian 13
        python=/usr/bin/python3
        install_missing python3-numpy || return
    else
        say "NumPy 2 comes from conda-forge: install micromamba, or set PYTHON_WITH_NUMPY."
        return 1
    fi
    "$python" -c "$check" && export PYTHON_WITH_NUMPY=$python
}

need_numpy() { install_numpy || die "found no Python with NumPy 2"; }

# Building

# Builds for the PHP of $PHP_CONFIG in .build/$BUILD, with $CXX, $CXXFLAGS and $LDFLAGS.
# Sets build (the folder), php (the binary) and php_options (which load the new extension).
build_extension() {
    need php-cli php-dev g++ make autoconf opencl-c-headers ocl-icd-libopencl1 opencl-icd
    want libvkfft-dev
    local config
    config=$(command -v "${PHP_CONFIG:-php-config}")
    php=$("$config" --php-binary)
    build=$root/.build/${BUILD:-default}
    mkdir -p "$build"
    # phpize refuses a path with a space, so the build sees its folder through a link.
    ln -sfn "$build" "$scratch/build"
    (
        ! has flock || flock 9
        cd "$scratch/build"
        configure_if_changed "$config"
        make -q build-modules phplibdir="$PWD/modules" >/dev/null 2>&1 && exit
        say "Building in $build"
        make -s -j"$jobs" build-modules phplibdir="$PWD/modules" >make.log || die "the build failed"
    ) 9>"$build.lock"

    php_options=(-d "extension=$build/modules/rindow_opencl.so")
    # A copy that php.ini loads would win over the one just built.
    if "$php" --ri rindow_opencl >/dev/null 2>&1; then
        # shellcheck disable=SC2016
        "$php" -r 'foreach (array_filter([php_ini_loaded_file(), ...explode(",\n", trim(php_ini_scanned_files()))])
            as $file) { echo preg_replace("/^\s*extension\s*=.*rindow_opencl.*/m", "", file_get_contents($file)), "\n"; }' \
            >"$build/php.ini"
        php_options=(-n -c "$build/php.ini" "${php_options[@]}")
    fi
}

configure_if_changed() {
    local config=$1 settings
    settings=$(
        cd "$root"
        printf '%s\n' "$config" "$("$config" --version)" "${CXX:-}" "${CXXFLAGS:-}" "${CPPFLAGS:-}" "${LDFLAGS:-}"
        cksum config.m4
        ! provided libvkfft-dev || echo VkFFT
        # make would stop at a header that is gone.
        find src -name '*.[ch]pp' -o -name '*.h' -o -name '*.inc' -o -name '*.cl' | LC_ALL=C sort
    )
    [ "$settings" != "$(cat settings 2>/dev/null)" ] || return 0
    say "Configuring for PHP $("$config" --version)"
    find . -mindepth 1 -delete
    mkdir source
    ln -s ../../../{config.m4,php_rindow_opencl.h,src,include} source
    (cd source && quietly "$(dirname "$config")/$(basename "$config" | sed s/php-config/phpize/)")
    quietly source/configure --with-php-config="$config"
    # The link is gone by the next build.
    sed "s|$PWD|.|g" Makefile >Makefile.relative
    mv Makefile.relative Makefile
    printf '%s\n' "$settings" >settings
}

# Counting

passed=0 failed=0 skipped=0 stages=()

# stage NAME COMMAND...: runs it, and adds the counts of its last line to ours. A command with none counts as one.
stage() {
    local name=$1 start=$SECONDS log status p=0 f=0 s=0
    shift
    log=$(mktemp "$scratch/stage.XXXXXX")
    say "== $name"
    set +e
    (set -e && "$@") 2>&1 </dev/null | tee "$log"
    status=${PIPESTATUS[0]}
    set -e
    if [[ $(tail -n 1 "$log") =~ ^([0-9]+)\ passed,\ ([0-9]+)\ failed,\ ([0-9]+)\ skipped$ ]]; then
        p=${BASH_REMATCH[1]} f=${BASH_REMATCH[2]} s=${BASH_REMATCH[3]}
    elif [ "$status" = 0 ]; then
        p=1
    fi
    [ "$status" = 0 ] || [ "$f" -gt 0 ] || f=1
    passed=$((passed + p)) failed=$((failed + f)) skipped=$((skipped + s))
    stages+=("$(printf '%-28s pass %4d   fail %3d   skip %3d %5d s' "$name" "$p" "$f" "$s" $((SECONDS - start)))")
}

# Prints the stages and the total, and fails unless all went well.
report() {
    [ ${#stages[@]} = 0 ] || printf '%s\n' '' "${stages[@]}"
    echo "$passed passed, $failed failed, $skipped skipped"
    [ "$failed" = 0 ] && [ $((passed + skipped)) -gt 0 ]
}

# choose "NAME..." ARGUMENT...: sets chosen to the leading arguments that are among the names (else to all the
# names), and rest to the other arguments.
choose() {
    local names=$1
    shift
    chosen=()
    while [ $# -gt 0 ] && [[ " $names " == *" $1 "* ]]; do
        chosen+=("$1")
        shift
    done
    [ ${#chosen[@]} -gt 0 ] || read -ra chosen <<<"$names"
    rest=("$@")
}
