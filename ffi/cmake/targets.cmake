# Defines turnwise::static, turnwise::shared, and turnwise::turnwise, which is the shared library
# if TURNWISE_SHARED is on. The build and the installed package both use this.
function(turnwise_add_targets include_dir library_dir dll_dir)
  add_library(turnwise::static STATIC IMPORTED GLOBAL)
  set_target_properties(turnwise::static PROPERTIES
    IMPORTED_LOCATION "${library_dir}/${turnwise_static_name}"
    INTERFACE_INCLUDE_DIRECTORIES "${include_dir}")

  if(turnwise_shared_name)
    add_library(turnwise::shared SHARED IMPORTED GLOBAL)
    set_target_properties(turnwise::shared PROPERTIES INTERFACE_INCLUDE_DIRECTORIES "${include_dir}")
    if(turnwise_import_name)
      set_target_properties(turnwise::shared PROPERTIES
        IMPORTED_LOCATION "${dll_dir}/${turnwise_shared_name}"
        IMPORTED_IMPLIB "${library_dir}/${turnwise_import_name}")
    else()
      set(soname "${turnwise_shared_name}")
      if(APPLE)
        set(soname "@rpath/${soname}")
      endif()
      set_target_properties(turnwise::shared PROPERTIES
        IMPORTED_LOCATION "${library_dir}/${turnwise_shared_name}"
        IMPORTED_SONAME "${soname}")
    endif()
  elseif(TURNWISE_SHARED)
    message(FATAL_ERROR "TURNWISE_SHARED is on, but this platform has no shared libraries")
  endif()

  if(TURNWISE_SHARED)
    add_library(turnwise::turnwise ALIAS turnwise::shared)
  else()
    add_library(turnwise::turnwise ALIAS turnwise::static)
  endif()
endfunction()
