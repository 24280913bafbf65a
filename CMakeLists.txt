cmake_minimum_required(VERSION 3.22)
project(advocate VERSION 0.1.0 LANGUAGES CXX
        DESCRIPTION "Counterexamples and cross-checks for the Angel and Devil game in Lean")

option(ADVOCATE_TESTS "Build the tests" ON)
option(ADVOCATE_WERROR "Treat compiler warnings as errors" OFF)
option(ADVOCATE_SANITIZE "Build with ASan and UBSan" OFF)
option(ADVOCATE_FUZZ "Build the libFuzzer targets, with clang and sanitizers" OFF)
option(CMAKE_UNITY_BUILD "Compile many sources as one" ON)

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)
set(CMAKE_INSTALL_RPATH_USE_LINK_PATH ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

find_package(Threads REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(CLI11 REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(Z3 REQUIRED IMPORTED_TARGET z3)
pkg_check_modules(GMP REQUIRED IMPORTED_TARGET gmpxx)

add_library(advocate_dependencies INTERFACE)
target_include_directories(advocate_dependencies INTERFACE ${PROJECT_SOURCE_DIR})
target_compile_definitions(advocate_dependencies INTERFACE ADVOCATE_VERSION="${PROJECT_VERSION}")
target_link_libraries(advocate_dependencies INTERFACE Threads::Threads fmt::fmt
                      nlohmann_json::nlohmann_json CLI11::CLI11 PkgConfig::Z3 PkgConfig::GMP)

include(GNUInstallDirs)
include(cmake/Targets.cmake)
include(cmake/Parts.cmake)
include(cmake/Install.cmake)

if(ADVOCATE_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
