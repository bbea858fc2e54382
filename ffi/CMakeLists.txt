cmake_minimum_required(VERSION 3.20)

get_filename_component(turnwise_root "${CMAKE_CURRENT_LIST_DIR}" DIRECTORY)
file(STRINGS "${turnwise_root}/Cargo.toml" version REGEX "^version = ")
string(REGEX MATCH "[0-9]+\\.[0-9]+\\.[0-9]+" version "${version}")
project(turnwise VERSION ${version} DESCRIPTION "An initiative state machine for games" LANGUAGES C)

include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

string(COMPARE EQUAL "${CMAKE_SOURCE_DIR}" "${PROJECT_SOURCE_DIR}" is_top_level)
option(TURNWISE_SHARED "Make turnwise::turnwise the shared library" ${BUILD_SHARED_LIBS})
option(TURNWISE_INSTALL "Add Turnwise to the install target" ${is_top_level})
set(TURNWISE_RUST_TARGET "" CACHE STRING "Rust target to cross-compile for, such as aarch64-linux-android")
set(TURNWISE_CARGO_TARGET_DIR "${PROJECT_BINARY_DIR}/cargo" CACHE PATH "Where Cargo builds")

include(cmake/names.cmake)
include(cmake/cargo.cmake)
include(cmake/targets.cmake)

turnwise_add_targets("${turnwise_root}/include" "${stage}" "${stage}")
add_dependencies(turnwise::static turnwise_cargo)
if(TARGET turnwise::shared)
  add_dependencies(turnwise::shared turnwise_cargo)
endif()

if(TURNWISE_INSTALL)
  include(cmake/install.cmake)
endif()
