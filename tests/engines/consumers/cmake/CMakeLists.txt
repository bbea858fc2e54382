# A game's project, which gets Turnwise in one of three ways.
cmake_minimum_required(VERSION 3.20)
project(game LANGUAGES C CXX)

if(TURNWISE_URL)
  include(FetchContent)
  FetchContent_Declare(turnwise GIT_REPOSITORY "${TURNWISE_URL}" GIT_TAG main SOURCE_SUBDIR ffi)
  FetchContent_MakeAvailable(turnwise)
elseif(TURNWISE_CHECKOUT)
  add_subdirectory("${TURNWISE_CHECKOUT}/ffi" turnwise)
else()
  find_package(turnwise 0.1 REQUIRED)
endif()

add_executable(fight fight.c)
target_link_libraries(fight PRIVATE turnwise::turnwise)

add_executable(search search.cpp)
target_compile_features(search PRIVATE cxx_std_17)
target_link_libraries(search PRIVATE turnwise::turnwise)
