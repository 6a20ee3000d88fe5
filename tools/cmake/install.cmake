# What `cmake --install` copies, in three components: `window`, `server` (which needs no display) and `licence`.

include(GNUInstallDirs)
set(packaging "${PROJECT_SOURCE_DIR}/packaging")

install(TARGETS hanpan-cli COMPONENT server)
install(FILES LICENSE TYPE DOC COMPONENT licence)

if(HANPAN_WINDOW)
    install(TARGETS hanpan COMPONENT window)

    set(icons "")
    foreach(size 16 32 48 64 128 256 512)
        set(icon "${PROJECT_BINARY_DIR}/icons/${size}.png")
        hanpan_draw("${HANPAN_ASSETS}/art/icon.svg" "${icon}" --width ${size} --height ${size})
        list(APPEND icons "${icon}")
    endforeach()
    add_custom_target(hanpan_icons DEPENDS ${icons})
    add_dependencies(hanpan hanpan_icons)
endif()

if(WIN32)
    # The manifest makes arguments and the environment UTF-8.
    enable_language(RC)
    set(resources "1 24 \"${packaging}/windows/hanpan.manifest\"\n")
    file(CONFIGURE OUTPUT hanpan-cli.rc CONTENT "${resources}")
    target_sources(hanpan-cli PRIVATE "${PROJECT_BINARY_DIR}/hanpan-cli.rc")

    if(HANPAN_WINDOW)
        find_program(ICOTOOL icotool REQUIRED)
        add_custom_command(OUTPUT hanpan.ico DEPENDS ${icons} VERBATIM
            COMMAND "${ICOTOOL}" --create --output hanpan.ico icons/16.png icons/32.png icons/48.png --raw icons/256.png)
        file(CONFIGURE OUTPUT hanpan.rc CONTENT "${resources}1 ICON \"${PROJECT_BINARY_DIR}/hanpan.ico\"\n")
        add_library(hanpan_resources OBJECT "${PROJECT_BINARY_DIR}/hanpan.rc")
        set_source_files_properties("${PROJECT_BINARY_DIR}/hanpan.rc" PROPERTIES
            OBJECT_DEPENDS "${PROJECT_BINARY_DIR}/hanpan.ico")
        target_link_libraries(hanpan PRIVATE hanpan_resources)
        set_target_properties(hanpan PROPERTIES WIN32_EXECUTABLE ON)
    endif()
elseif(NOT APPLE)
    # The unit names the program by its whole path, which is known only when installing.
    install(CODE "
        file(READ \"${packaging}/hanpan-server.service\" unit)
        string(REPLACE /usr/bin/ \"\${CMAKE_INSTALL_PREFIX}/${CMAKE_INSTALL_BINDIR}/\" unit \"\${unit}\")
        file(WRITE \"${PROJECT_BINARY_DIR}/hanpan-server.service\" \"\${unit}\")" COMPONENT server)
    install(FILES "${PROJECT_BINARY_DIR}/hanpan-server.service" DESTINATION lib/systemd/system COMPONENT server)

    if(HANPAN_WINDOW)
        set(share "${CMAKE_INSTALL_DATADIR}")
        install(FILES "${packaging}/linux/hanpan.desktop" DESTINATION "${share}/applications" COMPONENT window)
        install(FILES "${packaging}/linux/games.hanpan.Hanpan.metainfo.xml" DESTINATION "${share}/metainfo"
            COMPONENT window)
        foreach(icon IN LISTS icons)
            cmake_path(GET icon STEM size)
            install(FILES "${icon}" DESTINATION "${share}/icons/hicolor/${size}x${size}/apps" RENAME hanpan.png
                COMPONENT window)
        endforeach()
    endif()
endif()
