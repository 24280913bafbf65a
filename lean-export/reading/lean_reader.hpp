// Has Lean read a file, by Frontend.lean. What it has read once is cached by content.
#pragma once

#include <memory>

#include "checker/language/theorem.hpp"
#include "lean-export/reading/decode.hpp"
#include "lean-export/run/workspace.hpp"

namespace advocate::lean {

/// Lean did not get as far as the statements.
struct Unread : InputError {
  Unread(Place where, const std::string& cause, bool wasCutShort)
      : InputError(std::move(where), cause), cutShort(wasCutShort) {}

  bool cutShort;  ///< It crashed or ran out of time, so the file may be in order.
};

/// Gives the term, or throws `language::Unsupported` with Lean's message or the translator's.
using Decode = std::function<language::TermPtr(const Trust&)>;

/// The full names of the games, for each of which a reading has the defining module in `origins`.
std::vector<std::string> gameNames();

/// The field `constants` of what Lean has said of a statement.
std::vector<language::Restatement::Constant> constantsIn(const nlohmann::json& entry);

/// `entry` is a part of `reading`, and has a `translation` or an `error`.
Decode decoderOf(const std::shared_ptr<const nlohmann::json>& reading, const nlohmann::json& entry,
                 const Place& place);

struct LeanTheorem {
  language::Theorem theorem;  ///< Without its statement.
  Decode decode;
};

/// Its methods throw `Unread`, or `Stopped`.
class LeanReader {
 public:
  /// Lean gets `seconds` for each of the user's files. Our own modules are compiled without a
  /// limit, or a short one could keep them out of the cache for ever.
  LeanReader(const std::filesystem::path& folder, Toolchain toolchain,
             std::optional<double> seconds, Stop stop);

  /// The theorems of the file `name`, whose text this is. One without any import gets the games'.
  std::vector<LeanTheorem> readText(const std::string& name, std::string_view text,
                                    bool restates = false);

  /// A closed term, after the text of the file `name`. Both may be empty.
  Decode readTerm(const std::string& term, const std::string& name, std::string_view text);

 private:
  using Reading = std::shared_ptr<const nlohmann::json>;

  struct Job {
    std::string module;
    std::string text;
    std::vector<std::string> imports;  ///< Beside those in the text.
    std::optional<std::string> term;
    bool restates = false;
  };

  [[nodiscard]] std::string moduleOf(const std::string& file, std::string_view text) const;
  Reading readTop(const std::string& name, Job job);
  Reading read(const Job& job, const Stop& stop);
  void elaborate(const Job& job, const Stop& stop);

  Workspace workspace_;
  std::optional<double> seconds_;
  Stop stop_;
  std::map<std::string, Reading> readings_;  ///< By fingerprint.
};

}  // namespace advocate::lean
