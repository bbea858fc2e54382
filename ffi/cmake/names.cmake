# What the library's files are called on the target platform. Cargo's file `cargo_shared` becomes
# `turnwise_shared_name`, which is also its soname.

# The ABI only ever grows, so this never changes.
set(soversion 1)

set(turnwise_static_name libturnwise.a)
set(turnwise_import_name "")
set(cargo_shared libturnwise.so)
set(turnwise_shared_name libturnwise.so.${soversion})

if(WIN32)
  set(cargo_shared turnwise.dll)
  set(turnwise_shared_name turnwise.dll)
  set(turnwise_import_name libturnwise.dll.a)
  if(NOT MINGW)
    set(turnwise_static_name turnwise.lib)
    set(turnwise_import_name turnwise.dll.lib)
  endif()
elseif(APPLE)
  set(cargo_shared libturnwise.dylib)
  set(turnwise_shared_name libturnwise.${soversion}.dylib)
elseif(ANDROID)
  set(turnwise_shared_name libturnwise.so)
endif()

get_property(supports_shared GLOBAL PROPERTY TARGET_SUPPORTS_SHARED_LIBS)
if(NOT supports_shared)
  set(turnwise_shared_name "")
endif()
