file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_executable(advocate ${sources})
target_compile_definitions(advocate PRIVATE ADVOCATE_VERSION="${PROJECT_VERSION}")
target_link_libraries(advocate PRIVATE ${ADVOCATE_LIBRARIES} CLI11::CLI11 nlohmann_json::nlohmann_json)
