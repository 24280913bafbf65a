find_package(Catch2 REQUIRED)
find_package(Python3 REQUIRED COMPONENTS Interpreter)

add_library(catch INTERFACE)
target_compile_definitions(catch INTERFACE CATCH2_MAJOR=${Catch2_VERSION_MAJOR})
target_link_libraries(catch INTERFACE Catch2::Catch2)

add_library(advocate_catch_main OBJECT catch_main.cpp)
advocate_flags(advocate_catch_main -O0)
target_link_libraries(advocate_catch_main PRIVATE catch)

set(catch_header <catch2/catch.hpp>)
if(Catch2_VERSION_MAJOR GREATER 2)
  set(catch_header <catch2/catch_all.hpp>)
endif()

# Each folder of unit/ is one program.
file(GLOB suites RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}/unit CONFIGURE_DEPENDS unit/*)
foreach(suite IN LISTS suites)
  if(suite STREQUAL made_up)
    advocate_part(test_${suite} -O2 unit/${suite})
  else()
    advocate_part(test_${suite} -O0 unit/${suite} PRECOMPILE ${catch_header})
  endif()
  target_compile_definitions(advocate_test_${suite} PRIVATE ADVOCATE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
  target_link_libraries(advocate_test_${suite} PRIVATE catch)
  advocate_program(test_${suite} test_${suite} catch_main)
  target_link_libraries(test_${suite} PRIVATE catch)
  add_test(NAME unit/${suite} COMMAND test_${suite})
  set_tests_properties(unit/${suite} PROPERTIES SKIP_REGULAR_EXPRESSION
                       "skipped: Lean is missing.*(All tests passed|test cases: [0-9]+ \\| [0-9]+ passed\n)")
endforeach()

# Each page of cases/ and of the manual is one test, which runs its `console` blocks.
file(GLOB_RECURSE pages RELATIVE ${PROJECT_SOURCE_DIR} CONFIGURE_DEPENDS
     cases/*.md ${PROJECT_SOURCE_DIR}/docs/*.md)
# These have no command to run.
list(REMOVE_ITEM pages docs/editor.md docs/internals.md docs/performance.md docs/reference.md
     docs/games.md docs/trust.md)
foreach(page IN LISTS pages ITEMS README.md)
  add_test(NAME ${page} COMMAND Python3::Interpreter ${CMAKE_CURRENT_SOURCE_DIR}/run_page.py
                                $<TARGET_FILE:advocate> ${PROJECT_SOURCE_DIR}/${page})
  set_tests_properties(${page} PROPERTIES SKIP_RETURN_CODE 77)
endforeach()

# The manual and the examples repeat what the other cases run, and one links against the installed library.
set(manual ${pages})
list(FILTER manual INCLUDE REGEX "^(docs|tests/cases/examples)/")
set_tests_properties(README.md ${manual} PROPERTIES LABELS manual)

# These spend their time in Lean, so that a sanitizer run learns little from them.
list(FILTER pages INCLUDE REGEX "^tests/cases/lean-")
list(REMOVE_ITEM pages tests/cases/lean-enumerate.md)
set_tests_properties(unit/lean ${pages} PROPERTIES LABELS lean)

# `make test` leaves these to `make test-long`.
add_test(NAME unit/made_up/thousands COMMAND test_made_up "*made-up claim*")
set_tests_properties(unit/made_up/thousands PROPERTIES ENVIRONMENT
                     "ADVOCATE_FIRST_SEED=500;ADVOCATE_MADE_UP=1500")
set_property(TEST unit/made_up/thousands unit/lean docs/compare.md docs/paper.md tests/cases/examples/paper.md
             tests/cases/lean-crosscheck.md tests/cases/lean-paper.md tests/cases/lean-traces.md
             tests/cases/lean-workspace.md tests/cases/lean-editor.md tests/cases/lean-limits.md tests/cases/lean-solution.md
             tests/cases/lean-plan.md tests/cases/lean-translator.md tests/cases/turns.md APPEND PROPERTY LABELS long)
set_target_properties(test_lean PROPERTIES EXCLUDE_FROM_ALL ON)

add_executable(bench_replay EXCLUDE_FROM_ALL bench/replay.cpp)
advocate_flags(bench_replay -O2)
target_link_libraries(bench_replay PRIVATE advocate_rules fmt::fmt)

# The longest tests start first, so that no core is left idle at the end.
set_tests_properties(${pages} unit/made_up/thousands docs/paper.md tests/cases/examples/paper.md PROPERTIES COST 50)
set_tests_properties(unit/lean unit/made_up unit/induction unit/engines PROPERTIES COST 100)
if(ADVOCATE_SANITIZE)
  set_tests_properties(unit/made_up PROPERTIES ENVIRONMENT "ADVOCATE_MADE_UP=100;ADVOCATE_NOT_PROVED=4")
endif()

if(ADVOCATE_FUZZ)
  add_custom_target(fuzzers)
  file(GLOB fuzzers CONFIGURE_DEPENDS fuzz/*.cpp)
  foreach(source IN LISTS fuzzers)
    get_filename_component(name ${source} NAME_WE)
    advocate_part(fuzz_${name} -O1 fuzz/${name}.cpp)
    advocate_program(fuzz_${name} fuzz_${name})
    target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
    add_dependencies(fuzzers fuzz_${name})
  endforeach()
endif()
