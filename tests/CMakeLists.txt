find_package(Catch2 REQUIRED)
find_package(Python3 REQUIRED COMPONENTS Interpreter)

add_library(catch_main STATIC catch_main.cpp)
target_compile_definitions(catch_main PUBLIC CATCH2_MAJOR=${Catch2_VERSION_MAJOR})
target_compile_options(catch_main PRIVATE -O0)
target_link_libraries(catch_main PUBLIC Catch2::Catch2)

# Each folder of unit/ is one program.
file(GLOB suites RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}/unit CONFIGURE_DEPENDS unit/*)
foreach(suite IN LISTS suites)
  file(GLOB sources CONFIGURE_DEPENDS unit/${suite}/*.cpp)
  add_executable(test_${suite} ${sources})
  target_compile_options(test_${suite} PRIVATE -O0)
  target_compile_definitions(test_${suite} PRIVATE ADVOCATE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
  target_link_libraries(test_${suite} PRIVATE catch_main ${ADVOCATE_LIBRARIES}
                        nlohmann_json::nlohmann_json)
  add_test(NAME unit/${suite} COMMAND test_${suite})
  set_tests_properties(unit/${suite} PROPERTIES SKIP_REGULAR_EXPRESSION
                       "skipped: Lean is missing.*(All tests passed|test cases: [0-9]+ \\| [0-9]+ passed\n)")
endforeach()

# Each page of cases/ and of the manual is one test, which runs its `console` blocks.
file(GLOB_RECURSE pages RELATIVE ${PROJECT_SOURCE_DIR} CONFIGURE_DEPENDS
     cases/*.md ${PROJECT_SOURCE_DIR}/docs/*.md)
foreach(page IN LISTS pages ITEMS README.md)
  add_test(NAME ${page} COMMAND Python3::Interpreter ${CMAKE_CURRENT_SOURCE_DIR}/run_page.py
                                $<TARGET_FILE:advocate> ${PROJECT_SOURCE_DIR}/${page})
  set_tests_properties(${page} PROPERTIES SKIP_RETURN_CODE 77)
endforeach()

# These spend their time in Lean, so that a sanitizer run learns little from them.
list(FILTER pages INCLUDE REGEX "^tests/cases/lean-")
set_tests_properties(unit/lean ${pages} PROPERTIES LABELS lean)
