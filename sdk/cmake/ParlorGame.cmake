# parlor_embed_assets(TARGET FILE...): makes each file available as parlor::asset("its name").
# The assembler copies the bytes, so megabytes of data cost no compile time.
function(parlor_embed_assets target)
  set(blobs "")
  set(entries "")
  set(paths "")
  set(number 0)
  foreach(file IN LISTS ARGN)
    get_filename_component(path "${file}" ABSOLUTE)
    get_filename_component(name "${file}" NAME)
    set(symbol parlor_asset_${number})
    string(APPEND blobs
      "__asm__(R\"asm(.pushsection .rodata\n.balign 64\n${symbol}: .incbin \"${path}\"\n"
      "${symbol}_end:\n.popsection)asm\");\n"
      "extern \"C\" __attribute__((visibility(\"hidden\"))) "
      "const std::byte ${symbol}[], ${symbol}_end[];\n")
    string(APPEND entries "{\"${name}\", ${symbol}, ${symbol}_end}, ")
    list(APPEND paths "${path}")
    math(EXPR number "${number} + 1")
  endforeach()
  set(source "${CMAKE_CURRENT_BINARY_DIR}/${target}_assets.cpp")
  file(GENERATE OUTPUT "${source}" CONTENT
    "#include <parlor/assets.hpp>\n${blobs}const parlor::detail::EmbeddedFile parlor::detail::parlor_embedded_files[] = {${entries}{}};\n")
  set_source_files_properties("${source}" PROPERTIES
    OBJECT_DEPENDS "${paths}" SKIP_UNITY_BUILD_INCLUSION ON)
  target_sources(${target} PRIVATE "${source}")
endfunction()

# parlor_add_game(ID SOURCES ... [ASSETS ...] [LIBRARIES ...]): builds plugins/ID.so in the build
# folder. The file exports the entry point and nothing else.
function(parlor_add_game id)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;ASSETS;LIBRARIES")
  if(NOT arg_SOURCES)
    message(FATAL_ERROR "parlor_add_game(${id}) needs SOURCES")
  endif()
  add_library(${id} MODULE ${arg_SOURCES})
  target_link_libraries(${id} PRIVATE Parlor::sdk ${arg_LIBRARIES})
  target_compile_definitions(${id} PRIVATE PARLOR_HAS_ASSETS)
  target_link_options(${id} PRIVATE
    "LINKER:--version-script=${CMAKE_CURRENT_FUNCTION_LIST_DIR}/exports.map")
  set_target_properties(${id} PROPERTIES
    PREFIX "" SUFFIX ".so"
    CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON
    LIBRARY_OUTPUT_DIRECTORY "${CMAKE_BINARY_DIR}/plugins")
  parlor_embed_assets(${id} ${arg_ASSETS})
endfunction()
