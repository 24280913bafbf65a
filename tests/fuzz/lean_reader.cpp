// Any bytes are refused with an `InputError`, or give statements that survive being printed and
// read.
#include <cstdint>
#include <cstdio>
#include <cstdlib>

#include "checker/language/build.hpp"
#include "checker/language/claim.hpp"
#include "checker/language/print.hpp"
#include "checker/reader/reader.hpp"

namespace {

using namespace advocate::language;
using namespace advocate::reader;

void exerciseStatement(Reader& reader, const TermPtr& statement) {
  show(*statement);
  const std::string text = explain(*statement);
  try {
    normalise(statement);
  } catch (const Unsupported&) {
    return;
  }
  if (anySubterm(*statement, [](const Term& part) { return part.op == Op::call; })) return;
  std::string again;
  try {
    again = explain(*reader.readTerm(text));
  } catch (const Unsupported& reason) {
    again = reason.what();
  }
  // Brackets may take the printed form past a limit. A `Bool` as a `Prop` comes back as an
  // equation.
  const bool comparable =
      again.find("the limit") == std::string::npos &&
      !anySubterm(*statement, [](const Term& part) { return part.op == Op::isTrue; });
  if (!comparable || again == text) return;
  std::fputs((text + "\n" + again + "\n").c_str(), stderr);
  std::abort();
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  Reader reader;
  try {
    for (const Theorem& theorem :
         reader.readText("fuzz.lean", {reinterpret_cast<const char*>(data), size}))
      if (const auto* statement = std::get_if<TermPtr>(&theorem.statement))
        exerciseStatement(reader, *statement);
  } catch (const advocate::InputError&) {
    return 0;
  }
  return 0;
}
