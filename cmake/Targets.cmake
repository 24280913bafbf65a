if(ADVOCATE_SANITIZE OR ADVOCATE_FUZZ)
  set(sanitizers -fsanitize=address,undefined -fno-sanitize-recover=all)
endif()

# advocate_flags(TARGET LEVEL) gives a target our warnings and sanitizers. LEVEL, such as -O1, is how
# far a release build optimises it, since most code is on no hot path and compiles faster that way.
function(advocate_flags target level)
  set_target_properties(${target} PROPERTIES UNITY_BUILD_CODE_BEFORE_INCLUDE
                        "// NOLINTNEXTLINE(bugprone-suspicious-include)")
  if(CMAKE_UNITY_BUILD AND CMAKE_CXX_COMPILER_ID STREQUAL GNU)
    target_compile_options(${target} PRIVATE -Wno-subobject-linkage)  # It takes a source for a header.
    # Below a gigabyte, the compiler need not spend time on collecting its garbage.
    target_compile_options(${target} PRIVATE --param=ggc-min-heapsize=1000000)
  endif()
  target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wswitch-enum
                         -Wno-missing-field-initializers $<$<CONFIG:Release>:${level}>)
  if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
    target_compile_options(${target} PRIVATE -Wno-restrict)  # It is wrong about `"text" + std::string`.
  endif()
  if(CMAKE_CXX_COMPILER_ID STREQUAL Clang AND CMAKE_CXX_COMPILER_VERSION VERSION_GREATER_EQUAL 22)
    # These are about the insides of Catch2's macros and of libstdc++ 12.
    target_compile_options(${target} PRIVATE -Wno-c2y-extensions -Wno-deprecated-declarations)
  endif()
  if(ADVOCATE_WERROR)
    target_compile_options(${target} PRIVATE -Werror)
  endif()
  if(ADVOCATE_FUZZ)
    target_compile_options(${target} PRIVATE -fsanitize=fuzzer-no-link)
  endif()
  target_compile_options(${target} PRIVATE ${sanitizers})
  target_link_options(${target} PRIVATE ${sanitizers})
  if(ADVOCATE_SANITIZE AND level MATCHES "-O[23]")
    target_compile_options(${target} PRIVATE -O1)
  endif()
endfunction()

# advocate_precompile(TARGET LEVEL HEADER...) has the headers that nearly every source includes parsed
# only once. Targets of one level and the same headers share that work.
add_custom_target(precompiled)
function(advocate_precompile target level)
  string(MAKE_C_IDENTIFIER "precompiled${level}${ARGN}" shared)
  if(NOT TARGET ${shared})
    file(CONFIGURE OUTPUT ${shared}.cpp CONTENT "")
    add_library(${shared} OBJECT ${CMAKE_CURRENT_BINARY_DIR}/${shared}.cpp)
    advocate_flags(${shared} ${level})
    set_target_properties(${shared} PROPERTIES UNITY_BUILD OFF)
    target_link_libraries(${shared} PRIVATE advocate_dependencies)
    target_precompile_headers(${shared} PRIVATE <algorithm> <chrono> <filesystem> <functional> <map>
                              <memory> <optional> <set> <span> <variant> <fmt/ranges.h> ${ARGN})
    add_dependencies(precompiled ${shared})
  endif()
  target_precompile_headers(${target} REUSE_FROM ${shared})
endfunction()

# advocate_sources(VARIABLE PATH...) lists these sources, and all those below these folders.
function(advocate_sources variable)
  set(sources "")
  foreach(path IN LISTS ARGN)
    set(found ${CMAKE_CURRENT_SOURCE_DIR}/${path})
    if(NOT path MATCHES "\\.cpp$")
      file(GLOB_RECURSE found CONFIGURE_DEPENDS ${path}/*.cpp)
    endif()
    list(APPEND sources ${found})
  endforeach()
  set(${variable} ${sources} PARENT_SCOPE)
endfunction()

# advocate_part(NAME LEVEL PATH... [EXCEPT PATH...] [PRECOMPILE HEADER...]) compiles these sources as
# the target advocate_NAME, which in a unity build is one unit. It waits for no other part.
function(advocate_part name level)
  cmake_parse_arguments(part "" "" "EXCEPT;PRECOMPILE" ${ARGN})
  advocate_sources(sources ${part_UNPARSED_ARGUMENTS})
  advocate_sources(exceptions ${part_EXCEPT})
  list(REMOVE_ITEM sources ${exceptions})
  add_library(advocate_${name} OBJECT EXCLUDE_FROM_ALL ${sources})
  target_link_libraries(advocate_${name} PRIVATE advocate_dependencies)
  advocate_flags(advocate_${name} ${level})
  advocate_precompile(advocate_${name} ${level} ${part_PRECOMPILE})
endfunction()

# advocate_embed(FUNCTION FOLDER PATTERN) builds the matching files below FOLDER into the program,
# as `std::span<const EmbeddedFile> advocate::FUNCTION()`, sorted by name.
function(advocate_embed function folder pattern)
  get_filename_component(folder ${folder} ABSOLUTE)
  file(GLOB_RECURSE files CONFIGURE_DEPENDS ${folder}/${pattern})
  set(source ${PROJECT_BINARY_DIR}/embedded/${function}.cpp)
  add_custom_command(
    OUTPUT ${source}
    COMMAND ${CMAKE_COMMAND} -DFUNCTION=${function} -DFOLDER=${folder} -DPATTERN=${pattern}
            -DOUTPUT=${source} -P ${PROJECT_SOURCE_DIR}/cmake/Embed.cmake
    DEPENDS ${files} ${PROJECT_SOURCE_DIR}/cmake/Embed.cmake
    VERBATIM)
  target_sources(advocate_embedded PRIVATE ${source})
endfunction()
