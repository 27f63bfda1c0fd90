find_package(Boost 1.74 REQUIRED CONFIG)
pkg_check_modules(sodium REQUIRED IMPORTED_TARGET GLOBAL libsodium)
find_path(mosquitto_headers mosquitto.h REQUIRED)

parlor_add_library(parlor_network FOLDERS . LIBRARIES parlor_match)
target_link_libraries(parlor_network PRIVATE PkgConfig::sodium)

# The sockets are a library apart, so that all else can be built and tested without them.
parlor_add_library(parlor_links FOLDERS links LIBRARIES parlor_network)
target_link_libraries(parlor_links PRIVATE Boost::headers ${CMAKE_DL_LIBS})
target_include_directories(parlor_links SYSTEM PRIVATE ${mosquitto_headers})
# A completion port cannot lend a socket back to libmosquitto.
target_compile_definitions(parlor_links PRIVATE BOOST_DLL_USE_STD_FS BOOST_ASIO_DISABLE_IOCP)

# libmosquitto brings OpenSSL, which would slow every start. So it is loaded at its first use.
if(WIN32)
  find_library(mosquitto_library mosquitto REQUIRED)
  target_link_libraries(parlor_links PRIVATE ${mosquitto_library} ws2_32 mswsock)
  target_compile_definitions(parlor_links PRIVATE LIBMOSQUITTO_STATIC)
elseif(APPLE)
  # An older Boost asks for std::result_of, which libc++ has dropped.
  target_compile_definitions(parlor_links PRIVATE BOOST_ASIO_HAS_STD_INVOKE_RESULT)
  cmake_path(REPLACE_FILENAME mosquitto_headers lib/libmosquitto.1.dylib OUTPUT_VARIABLE file)
  target_compile_definitions(parlor_links PRIVATE PARLOR_MOSQUITTO_FILE="${file}")
else()
  target_compile_definitions(parlor_links PRIVATE PARLOR_MOSQUITTO_FILE="libmosquitto.so.1")
endif()
