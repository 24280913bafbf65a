#include <fmt/format.h>

#include <algorithm>
#include <limits>
#include <nlohmann/json.hpp>
#include <set>

#include "traces/read/json.hpp"

namespace advocate {
namespace {

constexpr std::size_t maxJsonDepth = 64;
/// How many values of one document may be left in its tree.
constexpr std::size_t maxJsonNodes = 2'000'000;

// The library tells its listener no positions, so the iterator that it reads from leaves them.
struct TrackedByte {
  using iterator_category = std::input_iterator_tag;
  using value_type = char;
  using difference_type = std::ptrdiff_t;
  using pointer = const char*;
  using reference = const char&;

  const char** at;

  reference operator*() const { return **at; }
  TrackedByte& operator++() {
    ++*at;
    return *this;
  }
  bool operator==(const TrackedByte& other) const { return *at == *other.at; }
};

// The listener of nlohmann's SAX interface.
class TreeBuilder {
  using Kind = JsonNode::Kind;

 public:
  TreeBuilder(const TraceText& source, std::size_t& offset, const TakeEntry& take)
      : source_(source), take_(take), previousEnd_(offset), next_(source.text.data() + offset) {}

  JsonNode build() {
    const char* end = source_.text.data() + source_.text.size();
    nlohmann::json::sax_parse(TrackedByte{&next_}, TrackedByte{&end}, this,
                              nlohmann::json::input_format_t::json, /*strict=*/false,
                              /*ignore_comments=*/true);
    return std::move(root_);
  }

  bool null() { return add(Kind::null); }
  bool boolean(bool /*value*/) { return add(Kind::boolean); }
  bool number_integer(Int value) {
    start(Kind::integer).integer = value;
    return finish();
  }
  bool number_unsigned(std::uint64_t value) {
    if (value > std::numeric_limits<Int>::max()) return add(Kind::numeral, std::to_string(value));
    return number_integer(static_cast<Int>(value));
  }
  bool number_float(double /*value*/, const std::string& text) { return add(Kind::numeral, text); }
  bool string(const std::string& text) { return add(Kind::string, text); }
  static bool binary(const nlohmann::json::binary_t& /*bytes*/) { return false; }

  bool start_array(std::size_t /*size*/) { return open(Kind::array); }
  bool start_object(std::size_t /*size*/) { return open(Kind::object); }
  bool key(const std::string& name) {
    key_ = name;
    return true;
  }
  bool end_array() {
    open_.pop_back();
    return finish();
  }
  bool end_object() {
    std::set<std::string_view> keys;
    for (const JsonNode& field : open_.back()->items) {
      if (keys.insert(field.key).second) continue;
      source_.fail(field.offset, fmt::format("duplicate key {}", excerpt(field.key)));
    }
    return end_array();
  }

  bool parse_error(std::size_t /*position*/, const std::string& /*token*/,
                   const nlohmann::json::exception& error) {
    // The library's message begins with a code and a place of its own, and may quote a lot.
    std::string_view cause = error.what();
    const std::size_t dash = cause.find(" - ");
    cause.remove_prefix(dash == std::string_view::npos ? cause.find("] ") + 2 : dash + 3);
    cause = cause.substr(0, std::min(cause.find("; last read"), cause.find(" parsing '")));
    if (cause.starts_with("unexpected end")) {
      source_.fail(position(), fmt::format("broken JSON: {}", cause));
    }
    const std::size_t last = position() - 1;
    const std::size_t before = source_.text.find_last_not_of(" \t\r\n", last - 1);
    if (source_.text[before] == ',' && (source_.text[last] == ']' || source_.text[last] == '}')) {
      source_.fail(before, "broken JSON: a comma with nothing after it");
    }
    const std::string_view rest = source_.text.substr(last);
    source_.fail(last, fmt::format("broken JSON: {}, at {}", cause,
                                   excerpt(rest.substr(0, rest.find_first_of(",\r\n", 1)))));
  }

 private:
  [[nodiscard]] std::size_t position() const {
    return static_cast<std::size_t>(next_ - source_.text.data());
  }

  JsonNode& start(Kind kind) {
    if (open_.size() == 2) nodesBeforeEntry_ = nodes_;
    if (++nodes_ > maxJsonNodes) {
      source_.fail(previousEnd_, fmt::format("more than the limit of {} values outside the lists "
                                             "`burns`, `walls` and `angel`",
                                             maxJsonNodes));
    }
    JsonNode& node = open_.empty() ? root_ : open_.back()->items.emplace_back();
    node.kind = kind;
    node.offset = source_.text.find_first_not_of(", \t\r\n", previousEnd_);
    if (!key_.empty()) node.key = std::exchange(key_, {});
    return node;
  }

  bool add(Kind kind, const std::string& text = {}) {
    start(kind).text = text;
    return finish();
  }

  bool open(Kind kind) {
    if (open_.size() == maxJsonDepth) {
      source_.fail(position() - 1, fmt::format("nested deeper than the limit of {}", maxJsonDepth));
    }
    open_.push_back(&start(kind));
    open_.back()->items.swap(spare_);
    previousEnd_ = position();
    return true;
  }

  bool finish() {
    previousEnd_ = position();
    if (open_.size() != 2 || open_.back()->kind != Kind::array) return true;
    std::vector<JsonNode>& entries = open_.back()->items;
    if (take_(open_.back()->key, entries.back())) {
      spare_.swap(entries.back().items);
      spare_.clear();
      entries.pop_back();
      nodes_ = nodesBeforeEntry_;
    }
    return true;
  }

  const TraceText& source_;
  const TakeEntry& take_;
  std::size_t& previousEnd_;
  const char* next_;
  JsonNode root_;
  std::vector<JsonNode*> open_;
  std::vector<JsonNode> spare_;  // The storage of the entry last taken, for the next to use.
  std::string key_;
  std::size_t nodes_ = 0;
  std::size_t nodesBeforeEntry_ = 0;
};

}  // namespace

const JsonNode* JsonNode::find(std::string_view name) const {
  const auto field = std::ranges::find(items, name, &JsonNode::key);
  return field == items.end() ? nullptr : &*field;
}

JsonNode readJson(const TraceText& source, std::size_t& offset, const TakeEntry& take) {
  return TreeBuilder(source, offset, take).build();
}

}  // namespace advocate
