find_package(SFML 2.5 REQUIRED COMPONENTS graphics audio)
find_package(X11 REQUIRED)
pkg_check_modules(hangul REQUIRED IMPORTED_TARGET libhangul)

hanpan_glob(sources *.cpp)
add_library(hanpan_ui STATIC ${sources})
target_link_libraries(hanpan_ui PUBLIC hanpan_text PRIVATE sfml-graphics sfml-audio X11::X11 PkgConfig::hangul ${CMAKE_DL_LIBS})

find_path(HANPAN_FONTS NanumGothicBold.ttf REQUIRED
    PATHS /usr/share/fonts /usr/local/share/fonts PATH_SUFFIXES truetype/nanum nanum naver-nanum TTF
    DOC "The folder with NanumGothic.ttf and NanumGothicBold.ttf")
hanpan_embed(hanpan_ui fonts "${HANPAN_FONTS}" "${HANPAN_FONTS}/NanumGothic.ttf" "${HANPAN_FONTS}/NanumGothicBold.ttf")
hanpan_embed_pictures(hanpan_ui)
