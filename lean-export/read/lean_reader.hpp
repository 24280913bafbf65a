// Has Lean read a file, by Frontend.lean. What it has read once is cached by content.
#pragma once

#include <memory>

#include "checker/language/theorem.hpp"
#include "lean-export/read/decode.hpp"
#include "lean-export/run/program.hpp"

namespace advocate::lean {

/// Lean did not get as far as the statements.
struct Unread : InputError {
  Unread(Place where, const std::string& cause, bool wasCutShort,
         std::optional<StopCause> why = std::nullopt)
      : InputError(std::move(where), cause), cutShort(wasCutShort), stoppedBy(why) {}

  bool cutShort;  ///< It crashed or was stopped, so the file may be in order.
  std::optional<StopCause> stoppedBy;
};

/// Gives the term, or throws `language::Unsupported` with Lean's message or the translator's.
using Decode = std::function<language::TermPtr(const Trust&)>;

/// The full names of the games, for each of which a reading has the defining module in `origins`.
std::vector<std::string> gameNames();

/// The field `constants` of what Lean has said of a statement.
std::vector<language::Restatement::Constant> constantsIn(const nlohmann::json& entry);

language::Trial trialIn(const nlohmann::json& translation);

/// `entry` is a part of `reading`, and has a `translation` or an `error`.
Decode decoderOf(const std::shared_ptr<const nlohmann::json>& reading, const nlohmann::json& entry,
                 const Place& place);

/// The index of a theorem in its file, and an `Example` of Witness.lean for it that Lean is to
/// check.
using Doubted = std::pair<std::size_t, std::shared_ptr<const nlohmann::json>>;

/// Has Lean go through a file once more, for its opinion of each of these.
using Reread = std::function<nlohmann::json(std::span<const Doubted>)>;

struct LeanTheorem {
  language::Theorem theorem;  ///< Without its statement.
  Decode decode;
  std::size_t index;                     ///< In the order of its file.
  std::shared_ptr<const Reread> reread;  ///< Shared by its file. The reader must outlive it.
  bool isRejected = false;               ///< Lean itself found an error in the statement.
  std::vector<std::pair<language::Trial, Decode>> otherTrials;
};

/// What a reading has beside the translations.
struct Extras {
  bool restates = false;  ///< Each theorem's `restatement`.
  bool explains = false;  ///< Lean's text for each whole statement.
};

/// Its methods throw `Unread`, or `Stopped`.
class LeanReader {
 public:
  /// Lean gets `seconds` for each of the user's files, together with all that it imports. An import
  /// that is read with the extras which it needs as a file of its own is read only once.
  LeanReader(const std::filesystem::path& folder, Toolchain toolchain,
             std::optional<double> seconds, Stop stop, Extras forImports = {});

  /// The theorems of the file `name`, whose text this is. One without any import gets the games'.
  std::vector<LeanTheorem> readText(const std::string& name, std::string_view text,
                                    Extras extras = {});

  /// Likewise, for one of the reader's own files.
  std::vector<LeanTheorem> readOwn(std::string_view name);

  /// A closed term, after the text of the file `name`. Both may be empty.
  Decode readTerm(const std::string& term, const std::string& name, std::string_view text);

  /// Calls a function whose request has, beside these fields, those with which Frontend.lean reads
  /// the text. Throws `ImportFailure` too.
  nlohmann::json callOn(const std::string& name, std::string_view text, LeanCall call,
                        nlohmann::json request);

 private:
  using Reading = std::shared_ptr<const nlohmann::json>;

  struct Job {
    std::string module;
    std::string text;
    std::vector<std::string> imports;  ///< Beside those in the text.
    std::optional<std::string> term;
    Extras extras;
    std::string examples = "[]";  ///< The JSON of that field of `Purpose`.

    [[nodiscard]] std::vector<std::string> allImports() const;
  };

  [[nodiscard]] std::string moduleOf(const std::string& file, std::string_view text) const;
  /// Gives the job the games' imports if it was read with them.
  Reading readTop(const std::string& name, Job& job);
  Reread rereadOf(const std::string& name, Job job, Reading first);
  Reading read(const Job& job, const Stop& stop);
  static nlohmann::json requestFor(const Job& job);

  Workspace workspace_;
  std::optional<double> seconds_;
  Stop stop_;
  Extras forImports_;
  std::map<std::string, Reading> readings_;  ///< By fingerprint.
};

}  // namespace advocate::lean
