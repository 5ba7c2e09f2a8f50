# shellcheck shell=bash
# For scripts/windows to source: sets cargo to build for Windows in $windows, and Wine to run there. It installs what
# is missing.
triple=x86_64-pc-windows-gnu
scripts/setup windows

cross=("CARGO_BUILD_TARGET=$triple" CARGO_TARGET_X86_64_PC_WINDOWS_GNU_RUNNER=wine)
if [[ ! -d $(rustc --print target-libdir --target $triple) ]]; then
    if command -v micromamba >/dev/null; then
        # Where rustup cannot download, cargo builds the standard library from conda-forge's copy of its source.
        sources=${windows:?}/../rust-src
        [[ -d $sources ]] || micromamba create --quiet --yes --no-deps --prefix "$sources" --channel conda-forge \
            "rust-src=$(rustc --version | cut -d' ' -f2)"
        cross+=(RUSTC_BOOTSTRAP=1 "CARGO_UNSTABLE_BUILD_STD=std,panic_unwind")
        cross+=("__CARGO_TESTS_ONLY_SRC_ROOT=$(realpath "$sources")/lib/rustlib/src/rust/library")
    else
        rustup target add $triple
    fi
fi
for_windows() { env CARGO_TARGET_DIR="$windows" "${cross[@]}" "$@"; }

# Without the overrides, Wine would download its .NET and its browser, and write to the desktop's menu.
export WINEPREFIX=$windows/wine WINEDEBUG=-all WINEDLLOVERRIDES="mscoree,mshtml,winemenubuilder.exe="
# Wine takes the encoding of file names from the locale.
export LC_ALL=C.UTF-8
if [[ ! -f $WINEPREFIX/ready ]]; then
    env -u DISPLAY wineboot --init
    # Without a desktop of its own, winit refuses Xvfb's display mode. A crash must not wait for a dialog.
    wine reg add 'HKCU\Software\Wine\Explorer' /v Desktop /d Default /f
    wine reg add 'HKCU\Software\Wine\Explorer\Desktops' /v Default /d 1280x800 /f
    wine reg add 'HKLM\Software\Microsoft\Windows NT\CurrentVersion\AeDebug' /v Debugger /d '' /f
    # Rust takes its random numbers from this library, which Wine lacks before 8.13.
    random=$WINEPREFIX/drive_c/windows/system32/bcryptprimitives.dll
    [[ -f $random ]] || x86_64-w64-mingw32-gcc -shared -o "$random" -x c - -ladvapi32 <<'END'
#include <stddef.h>
unsigned char SystemFunction036(void *bytes, unsigned long count);
__declspec(dllexport) int ProcessPrng(void *bytes, size_t count) { return SystemFunction036(bytes, count); }
END
    wineserver --wait
    touch "$WINEPREFIX/ready"
fi
