# Hanpan's compiler and libraries from conda-forge, for macOS and for any Linux. See docs/installing.md.
name: hanpan
channels: [conda-forge, nodefaults]
dependencies:
  - cxx-compiler
  - cmake >=3.22
  - ninja
  - ccache
  - pkg-config
  - librsvg
  - python >=3.10
  - asio
  - bullet-cpp
  - catch2 3.*
  - cli11
  - fmt
  - glm
  - libsodium
  - libutf8proc
  - nlohmann_json
  - openssl 3.*
  - sfml 2.6.*
  - sel(linux): binutils
  - sel(linux): xorg-libx11
  - sel(linux): xorg-xorgproto
