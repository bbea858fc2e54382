# Installs the headers, both libraries, and the CMake and pkg-config files. The prefix can be moved.
# The component `portable` is what every platform shares.

set(package_dir "${CMAKE_INSTALL_LIBDIR}/cmake/turnwise")

install(DIRECTORY "${turnwise_root}/include/" DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}" COMPONENT portable)
install(FILES "${stage}/${turnwise_static_name}" DESTINATION "${CMAKE_INSTALL_LIBDIR}")
if(turnwise_import_name)
  install(PROGRAMS "${stage}/${turnwise_shared_name}" DESTINATION "${CMAKE_INSTALL_BINDIR}")
  install(FILES "${stage}/${turnwise_import_name}" DESTINATION "${CMAKE_INSTALL_LIBDIR}")
elseif(turnwise_shared_name)
  install(PROGRAMS "${stage}/${turnwise_shared_name}" DESTINATION "${CMAKE_INSTALL_LIBDIR}")
  if(NOT turnwise_shared_name STREQUAL cargo_shared)
    file(CREATE_LINK "${turnwise_shared_name}" "${PROJECT_BINARY_DIR}/${cargo_shared}" SYMBOLIC)
    install(FILES "${PROJECT_BINARY_DIR}/${cargo_shared}" DESTINATION "${CMAKE_INSTALL_LIBDIR}")
  endif()
endif()

configure_package_config_file(cmake/turnwise-config.cmake.in turnwise-config.cmake
  INSTALL_DESTINATION "${package_dir}"
  PATH_VARS CMAKE_INSTALL_INCLUDEDIR CMAKE_INSTALL_LIBDIR CMAKE_INSTALL_BINDIR)
write_basic_package_version_file(turnwise-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES
  cmake/names.cmake
  cmake/targets.cmake
  "${PROJECT_BINARY_DIR}/turnwise-config.cmake"
  "${PROJECT_BINARY_DIR}/turnwise-config-version.cmake"
  DESTINATION "${package_dir}" COMPONENT portable)

file(RELATIVE_PATH include_from_pc
  "${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig" "${CMAKE_INSTALL_FULL_INCLUDEDIR}")
configure_file(cmake/turnwise.pc.in turnwise.pc @ONLY)
install(FILES "${PROJECT_BINARY_DIR}/turnwise.pc" DESTINATION "${CMAKE_INSTALL_LIBDIR}/pkgconfig"
  COMPONENT portable)
