hanpan_glob(sources *.cpp)
add_library(hanpan_platform STATIC ${sources})

if(WIN32)
    target_link_libraries(hanpan_platform PUBLIC ws2_32 mswsock crypt32 PRIVATE iphlpapi winmm)
elseif(APPLE)
    target_link_libraries(hanpan_platform PRIVATE "-framework CoreFoundation")
endif()
