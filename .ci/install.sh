# shellcheck shell=bash
# How the scripts here install what they need. Tools go under target/.
tools=$PWD/target/ci-tools

from_debian() {
    dpkg -s "$@" >/dev/null 2>&1 && return
    local as_root=()
    ((EUID == 0)) || as_root=(sudo)
    "${as_root[@]}" apt-get update -qq
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -qq -y "$@" >/dev/null
}

# A folder's name, and what goes in it.
from_conda() {
    [ -d "$tools/$1" ] || micromamba create -q -y -p "$tools/$1" -c conda-forge "${@:2}"
}

# Runs a command with a Rust that has WebAssembly.
with_wasm() {
    local path=$PATH
    if [ ! -d "$(rustc --print target-libdir --target wasm32-unknown-unknown)" ]; then
        if command -v micromamba >/dev/null; then
            from_conda rust rust=1.96.0 rust-std-wasm32-unknown-unknown=1.96.0
            path=$tools/rust/bin:$PATH
        else
            rustup target add wasm32-unknown-unknown
        fi
    fi
    # A target directory of its own, since this may be another Rust.
    PATH=$path CARGO_TARGET_DIR=target/web-build "$@"
}
