// Any bytes are refused with an `InputError`, or give traces that survive being written and read.
#include <cstdint>
#include <cstdlib>

#include "traces/draw/draw.hpp"
#include "traces/read/lists.hpp"
#include "traces/read/read.hpp"
#include "traces/replay.hpp"
#include "traces/write.hpp"

namespace {

void exerciseTraces(std::string_view text) {
  using namespace advocate;
  for (const Recorded& recorded : readTraces(text, "fuzz")) {
    const Trace trace = complete(recorded);
    firstDifference(recorded, trace);
    const Recorded again = readTraces(traceDocument(trace), "again").at(0);
    if (complete(again) != trace || firstDifference(again, trace) || walkBackwards(trace).failure) {
      std::abort();
    }
    drawText(trace, recorded.marks);
    if (trace.game == Game::free && trace.rules.n > 2) continue;  // A large board, and no new code.
    drawSvg(trace, recorded.marks);
    drawHtml(trace, recorded.marks);
    traceItf(trace);
  }
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::string_view text(reinterpret_cast<const char*>(data), size);
  try {
    if (text.starts_with('0')) advocate::readColumnList(text, "fuzz");
    exerciseTraces(text);
  } catch (const advocate::InputError&) {
    return 0;
  }
  return 0;
}
