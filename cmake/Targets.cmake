# advocate_flags(TARGET LEVEL) gives a target our warnings and sanitizers. LEVEL, such as -O1, is how
# far a release build optimises it, since most code is on no hot path and compiles faster that way.
function(advocate_flags target level)
  target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wswitch-enum
                         -Wno-missing-field-initializers $<$<CONFIG:Release>:${level}>)
  if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
    target_compile_options(${target} PRIVATE -Wno-restrict)  # It is wrong about `"text" + std::string`.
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

# advocate_library(NAME FOLDER LEVEL) makes a static library of every source below FOLDER.
function(advocate_library name folder level)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  add_library(${name} STATIC ${sources})
  target_include_directories(${name} PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>)
  advocate_flags(${name} ${level})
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
  set_source_files_properties(${source} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON
                              COMPILE_OPTIONS -Wno-overlength-strings)
endfunction()
