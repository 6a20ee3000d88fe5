# shellcheck shell=bash
# What the scripts in tools/packaging share. Each fills the folder $stage, then packs it into dist/.

source tools/shell/packages.sh

umask 022
mkdir -p dist
# shellcheck disable=SC2034  # The scripts use it.
version=$(sed -n 's/^project(Hanpan VERSION \([0-9.]*\).*/\1/p' CMakeLists.txt)
stage=$(mktemp -d)
trap 'rm -rf "$stage"' EXIT

# Debian's packages whose contents are compiled into the programs, and so travel with them.
inside_server=(libasio-dev libcli11-dev libfmt-dev nlohmann-json3-dev)
fonts=(fonts-nanum fonts-symbola)
# shellcheck disable=SC2034
inside_window=("${inside_server[@]}" "${fonts[@]}" libbullet-dev libglm-dev)

# copy_licences FOLDER PACKAGE...: each under the name and version of the Debian source that it was built from.
copy_licences() {
    local folder=$1 package
    shift
    for package in "$@"; do
        install -Dm644 "/usr/share/doc/$package/copyright" \
            "$folder/$(dpkg-query --show --showformat '${source:Package}_${source:Version}' "$package" | tr : _).txt"
    done
}

# add_papers FOLDER: what an archive needs beside its programs. Debian's copyright files cite the longer licences
# by path, so those come too.
add_papers() {
    cp packaging/README.txt "$1"
    cp LICENSE "$1/LICENSE.txt"
    local cited
    grep -ohE '/usr/share/common-licenses/[A-Za-z0-9.-]*[A-Za-z0-9]' "$1"/licences/*.txt | sort -u | while read -r cited; do
        [[ ! -f $cited ]] || install -Dm644 -t "$1/licences/common-licenses" "$cited"
    done
}
