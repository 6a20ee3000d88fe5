find_package(nlohmann_json 3.10 REQUIRED)

hanpan_glob(sources *.cpp)
add_library(hanpan_engine STATIC ${sources})
target_link_libraries(hanpan_engine PUBLIC nlohmann_json::nlohmann_json)

hanpan_glob(data "${HANPAN_ASSETS}/*.json")
list(FILTER data EXCLUDE REGEX "/(en|ko)\\.json$")
hanpan_embed(hanpan_engine rules "${HANPAN_ASSETS}" ${data})
