#include "sgdcheck/check/shards.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <boost/crc.hpp>

#include "sgdcheck/check/results_file.hpp"
#include "sgdcheck/support/errors.hpp"
#include "sgdcheck/support/files.hpp"

namespace sgdcheck {
namespace {

constexpr std::size_t most_missing_named = 20;

// Not a hash of the program, since each machine may have built its own from the same sources.
std::string digest_of(std::span<const Lemma> lemmas) {
  boost::crc_32_type digest;
  for (const Lemma& lemma : lemmas) {
    std::string text = fmt::format("{} {}:{} {} {}\n", lemma.id, lemma.file, lemma.line,
                                   name_of(lemma.expected), lemma.uses);
    std::vector<Site> claims = written_claims(lemma.in_doubles);
    std::ranges::sort(claims, {},
                      [](const Site& claim) { return std::tie(claim.line, claim.text); });
    for (const Site& claim : claims) {
      text += fmt::format("{} {}\n", claim.line, claim.text);
    }
    text += contents_of(lemma.source).value_or("");
    digest.process_bytes(text.data(), text.size());
  }
  return fmt::format("{:08x}", digest.checksum());
}

Report read_shard(const std::string& file) {
  Report report = read_json_report(file);
  if (!report.shard) {
    throw UsageError(file + ": it is not a shard; merge takes the --json files of --shard I/N");
  }
  const Shard& shard = *report.shard;
  if (shard.index < 1 || shard.index > shard.count) {
    throw UsageError(fmt::format("{}: there is no shard {}/{}", file, shard.index, shard.count));
  }
  if (!std::ranges::equal(report.results, share_of(shard, shard.lemmas), {}, &Result::id)) {
    throw UsageError(fmt::format("{}: its results are not those of shard {}/{}", file, shard.index,
                                 shard.count));
  }
  return report;
}

// What all the shards of a run have in common.
std::vector<NamedValue> traits_of(const Report& report) {
  std::vector<NamedValue> traits = named_settings(report.settings);
  traits.insert(traits.end(), {{"command", report.command == Command::audit ? "audit" : "check"},
                               {"number of shards", std::to_string(report.shard->count)},
                               {"selection", fmt::format("{}", report.selection)},
                               {"catalogue", fmt::format("{} ({} lemmas)", report.shard->catalogue,
                                                         report.shard->lemmas.size())}});
  return traits;
}

struct ShardFile {
  std::string name;
  Report report;
};

void require_one_run(const ShardFile& first, const ShardFile& other) {
  const std::vector<NamedValue> wanted = traits_of(first.report);
  const std::vector<NamedValue> found = traits_of(other.report);
  const auto [one, another] =
      std::ranges::mismatch(wanted, found, {}, &NamedValue::value, &NamedValue::value);
  if (one != wanted.end()) {
    throw UsageError(fmt::format("the shards differ in their {}: {} has {}, and {} has {}",
                                 one->name, first.name, one->value, other.name, another->value));
  }
  if (first.report.shard->lemmas != other.report.shard->lemmas) {
    throw UsageError(fmt::format("{} and {} list different lemmas", first.name, other.name));
  }
}

void require_all(const std::map<int, ShardFile>& shards, int count) {
  std::vector<std::string> missing;
  for (int index = 1; index <= count && missing.size() < most_missing_named; ++index) {
    if (!shards.contains(index)) {
      missing.push_back(fmt::format("{}/{}", index, count));
    }
  }
  if (!missing.empty()) {
    const bool are_more = count - std::ssize(shards) > std::ssize(missing);
    throw UsageError(fmt::format("missing shard{}: {}{}", missing.size() == 1 ? "" : "s",
                                 fmt::join(missing, ", "), are_more ? ", and more" : ""));
  }
}

}  // namespace

Shard described(Shard shard, std::span<const Lemma> selected) {
  std::ranges::transform(selected, std::back_inserter(shard.lemmas), &Lemma::id);
  shard.catalogue = digest_of(selected);
  return shard;
}

Merged merge_shards(std::span<const std::string> files) {
  std::map<int, ShardFile> shards;
  bool met_baseline = false;
  for (const std::string& name : files) {
    const ShardFile file{name, read_shard(name)};
    const Shard& shard = *file.report.shard;
    require_one_run(shards.empty() ? file : shards.begin()->second, file);
    if (const auto [earlier, is_new] = shards.emplace(shard.index, file); !is_new) {
      throw UsageError(fmt::format("shard {}/{} is repeated: {} and {}", shard.index, shard.count,
                                   earlier->second.name, name));
    }
    met_baseline = met_baseline || file.report.baseline;
  }
  const Report& first = shards.begin()->second.report;
  const int count = first.shard->count;
  require_all(shards, count);
  Report whole{.command = first.command, .selection = first.selection, .settings = first.settings};
  for (int place = 0; place < std::ssize(first.shard->lemmas); ++place) {
    whole.results.push_back(shards.at(place % count + 1).report.results.at(place / count));
  }
  return {whole, first.shard->catalogue, met_baseline};
}

}  // namespace sgdcheck
