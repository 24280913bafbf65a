# Writes the source file behind advocate_embed.
file(GLOB_RECURSE names RELATIVE ${FOLDER} ${FOLDER}/${PATTERN})
set(entries "")
foreach(name IN LISTS names)
  file(READ ${FOLDER}/${name} text)
  string(APPEND entries "{\"${name}\", R\"embedded(${text})embedded\"},\n")
endforeach()
file(WRITE ${OUTPUT} "#include \"checker/support/embedded.hpp\"
namespace advocate {
std::span<const EmbeddedFile> ${FUNCTION}() {
  static const EmbeddedFile files[] = {${entries}};
  return files;
}
}
")
