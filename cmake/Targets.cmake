# advocate_flags(TARGET LEVEL) gives a target our warnings and sanitizers. LEVEL, such as -O1, is how
# far a release build optimises it, since most code is on no hot path and compiles faster that way.
function(advocate_flags target level)
  set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP UNITY_BUILD_CODE_BEFORE_INCLUDE
                        "// NOLINTNEXTLINE(bugprone-suspicious-include)")
  if(CMAKE_UNITY_BUILD AND CMAKE_CXX_COMPILER_ID STREQUAL GNU)
    target_compile_options(${target} PRIVATE -Wno-subobject-linkage)  # It takes a source for a header.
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
  if(ADVOCATE_SANITIZE OR ADVOCATE_FUZZ)
    target_compile_options(${target} PRIVATE -fsanitize=address,undefined -fno-sanitize-recover=all)
    target_link_options(${target} PRIVATE -fsanitize=address,undefined)
  endif()
  if(ADVOCATE_SANITIZE AND level MATCHES "-O[23]")
    target_compile_options(${target} PRIVATE -O1)
  endif()
endfunction()

# advocate_unit(TARGET NAME REGEX) has a unity build compile the sources whose paths match as one, so
# that the templates they share are compiled once. With "" for NAME, each is compiled alone. Units go
# by path and not by count, so that a new file changes no unit but its own.
function(advocate_unit target name regex)
  get_target_property(sources ${target} SOURCES)
  foreach(source IN LISTS sources)
    file(RELATIVE_PATH path ${CMAKE_CURRENT_SOURCE_DIR} ${source})
    if(path MATCHES "^(${regex})")
      set_source_files_properties(${source} PROPERTIES UNITY_GROUP "${name}")
      if(NOT name)
        set_source_files_properties(${source} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
      endif()
    endif()
  endforeach()
endfunction()

# advocate_precompile(TARGET LEVEL HEADER...) is advocate_flags, and also has the headers that nearly
# every source includes parsed only once. Targets of one level and the same headers share that work.
# The target is one unit, until advocate_unit takes some sources out.
add_custom_target(precompiled)
function(advocate_precompile target level)
  string(MAKE_C_IDENTIFIER "precompiled${level}${ARGN}" shared)
  if(NOT TARGET ${shared})
    file(CONFIGURE OUTPUT ${shared}.cpp CONTENT "")
    add_library(${shared} OBJECT ${CMAKE_CURRENT_BINARY_DIR}/${shared}.cpp)
    advocate_flags(${shared} ${level})
    target_link_libraries(${shared} PRIVATE fmt::fmt)
    target_precompile_headers(${shared} PRIVATE <algorithm> <chrono> <filesystem> <functional> <map>
                              <memory> <optional> <set> <span> <variant> <fmt/ranges.h> ${ARGN})
    add_dependencies(precompiled ${shared})
  endif()
  advocate_flags(${target} ${level})
  target_precompile_headers(${target} REUSE_FROM ${shared})
  advocate_unit(${target} main ".")
endfunction()

# advocate_library(NAME FOLDER LEVEL) makes a static library of every source below FOLDER.
function(advocate_library name folder level)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  add_library(${name} STATIC ${sources})
  target_include_directories(${name} PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>)
  if(name STREQUAL advocate_rules)
    advocate_flags(${name} ${level})  # It is installed, and must build without fmt.
  else()
    advocate_precompile(${name} ${level})
  endif()
endfunction()

# advocate_embed(TARGET FUNCTION FOLDER PATTERN) builds the matching files below FOLDER into TARGET,
# as `std::span<const EmbeddedFile> advocate::FUNCTION()`, sorted by name.
function(advocate_embed target function folder pattern)
  get_filename_component(folder ${folder} ABSOLUTE)
  file(GLOB_RECURSE files CONFIGURE_DEPENDS ${folder}/${pattern})
  set(source ${PROJECT_BINARY_DIR}/embedded/${function}.cpp)
  add_custom_command(
    OUTPUT ${source}
    COMMAND ${CMAKE_COMMAND} -DFUNCTION=${function} -DFOLDER=${folder} -DPATTERN=${pattern}
            -DOUTPUT=${source} -P ${PROJECT_SOURCE_DIR}/cmake/Embed.cmake
    DEPENDS ${files} ${PROJECT_SOURCE_DIR}/cmake/Embed.cmake
    VERBATIM)
  target_sources(${target} PRIVATE ${source})
  set_source_files_properties(${source} PROPERTIES SKIP_PRECOMPILE_HEADERS ON
                              COMPILE_OPTIONS -Wno-overlength-strings)
endfunction()
