// How libFuzzer changes an input: mostly a JSON value or a whole line, and now and then bytes, in its own way.
#include "tests/fuzz/corrupter.hpp"
#include "tests/fuzz/lines.hpp"

using namespace hanpan;

namespace {

/// Returns false if the line is not JSON.
bool corrupt(std::string& line, Dice& dice) {
    static fuzz::Corrupter corrupter;
    const std::size_t marks = std::min(line.find('{'), line.size());
    try {
        const json::Value message = json::Value::parse(line.substr(marks));
        if (dice.chance(20)) corrupter.learn(message, dice);
        line = line.substr(0, marks) + corrupter.corrupt(message, dice).dump();
        return true;
    } catch (const json::Error&) {
        return false;
    }
}

std::string joined(const auto& lines) {
    std::string text;
    for (const auto& line : lines) text.append(line) += '\n';
    return text;
}

}  // namespace

// NOLINTBEGIN(readability-identifier-naming)
extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* bytes, std::size_t size, std::size_t most);

extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* bytes, std::size_t size, std::size_t most, unsigned seed) {
    SeededDice dice(seed);
    const std::vector<std::string_view> old = fuzz::lines_in(fuzz::as_text(bytes, size));
    if (old.empty() || dice.chance(8)) return LLVMFuzzerMutate(bytes, size, most);

    std::vector<std::string> lines(old.begin(), old.end());
    const auto at = lines.begin() + dice.draw(static_cast<int>(lines.size()));
    if (dice.chance(6)) {
        lines.erase(at);
    } else if (dice.chance(10)) {
        lines.emplace(at, dice.one_of(old));
    } else if (dice.chance(8) && !at->empty() && at->front() != '{') {
        const std::string_view other = dice.one_of(old);
        at->replace(0, 1, other.substr(0, 1));
    } else if (!corrupt(*at, dice)) {
        const std::size_t length = at->size();
        at->resize(length + 8);
        at->resize(LLVMFuzzerMutate(reinterpret_cast<std::uint8_t*>(at->data()), length, at->size()));
    }
    const std::string text = joined(lines);
    return text.size() > most ? size : text.copy(reinterpret_cast<char*>(bytes), most);
}

/// The start of one input, and the end of another.
extern "C" std::size_t LLVMFuzzerCustomCrossOver(const std::uint8_t* one, std::size_t one_size,
                                                 const std::uint8_t* other, std::size_t other_size, std::uint8_t* out,
                                                 std::size_t most, unsigned seed) {
    SeededDice dice(seed);
    std::vector<std::string_view> lines = fuzz::lines_in(fuzz::as_text(one, one_size));
    const std::vector<std::string_view> tail = fuzz::lines_in(fuzz::as_text(other, other_size));
    lines.resize(dice.draw(static_cast<int>(lines.size()) + 1));
    lines.insert(lines.end(), tail.begin() + dice.draw(static_cast<int>(tail.size()) + 1), tail.end());
    return joined(lines).copy(reinterpret_cast<char*>(out), most);
}
// NOLINTEND(readability-identifier-naming)
