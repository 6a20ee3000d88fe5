# A toolchain file: builds for 64-bit Windows on Debian, against what tools/packaging/windows-libraries has made.

set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_PROCESSOR x86_64)
set(CMAKE_C_COMPILER x86_64-w64-mingw32-gcc-posix)
set(CMAKE_CXX_COMPILER x86_64-w64-mingw32-g++-posix)
set(CMAKE_RC_COMPILER x86_64-w64-mingw32-windres)

cmake_path(SET libraries NORMALIZE "${CMAKE_CURRENT_LIST_DIR}/../../build-windows/libraries")
set(CMAKE_FIND_ROOT_PATH "${libraries}" /usr/x86_64-w64-mingw32)
set(CMAKE_FIND_ROOT_PATH_MODE_LIBRARY ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_INCLUDE ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_PACKAGE ONLY)
set(ENV{PKG_CONFIG_LIBDIR} "${libraries}/lib/pkgconfig")

# Everything is linked in, so that a program is one file.
set(CMAKE_CXX_FLAGS_INIT "-DSODIUM_STATIC -DUTF8PROC_STATIC")
set(CMAKE_EXE_LINKER_FLAGS_INIT -static)
set(SFML_STATIC_LIBRARIES ON)
set(OPENSSL_USE_STATIC_LIBS ON)

set(BULLET_SOFTBODY_LIBRARY unused CACHE FILEPATH "FindBullet insists on it, but dice are not soft" FORCE)
