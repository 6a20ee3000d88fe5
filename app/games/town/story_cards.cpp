#include <fmt/format.h>

#include "app/games/town/story.hpp"

#include "app/text/grammar.hpp"

namespace hanpan::town {
namespace {

/// The key below "town.gist" and "town.effect" of the sentence that fits the card.
std::string pattern_of(const CardFace& face) {
    if (face.power != Power::plain) return std::string(name_of(face.power));
    return std::string(name_of(face.colour)).append(face.counts() ? "_per" : "");
}

/// "herd", or "shop and eatery".
std::string what_it_counts(const text::Catalogue& say, std::string_view prefix, const CardFace& face) {
    if (face.per_card) return title(say, *face.per_card);
    std::string kinds;
    for (const Kind kind : every<Kind>) {
        if (!face.per.contains(kind)) continue;
        const std::string word = say.word("town.kind", kind);
        kinds = kinds.empty() ? word : say.word(prefix, "both", {{"one", kinds}, {"other", word}});
    }
    return kinds;
}

std::string sentence(const text::Catalogue& say, std::string_view prefix, const CardFace& face) {
    return say.word(prefix, pattern_of(face), {{"n", face.coins}, {"what", what_it_counts(say, prefix, face)}});
}

/// "Rice Paddy, Orchard"
std::string cards_counted_by(const text::Catalogue& say, const CardFace& face) {
    std::vector<std::string> titles;
    for (const Card card : cards_in(Deck::harbor)) {
        const std::optional<Kind> kind = face_of(card).kind;
        if (kind && face.per.contains(*kind)) titles.push_back(title(say, card));
    }
    return text::listed(titles);
}

std::string sentence(const text::Catalogue& say, std::string_view prefix, Landmark landmark) {
    return say.word(prefix, landmark,
                    {{"adds", pier_adds}, {"from", pier_adds_from}, {"raise", arcade_adds}, {"fare", airfield_pays}});
}

}  // namespace

std::string title(const text::Catalogue& say, Card card) {
    return say.word("town.card", card);
}

std::string title(const text::Catalogue& say, Landmark landmark) {
    return say.word("town.landmark", landmark);
}

std::string totals_of(Card card) {
    const auto [lowest, highest] = face_of(card).on;
    return lowest == highest ? std::to_string(lowest) : fmt::format("{}–{}", lowest, highest);
}

std::string gist(const text::Catalogue& say, Card card) {
    const CardFace& face = face_of(card);
    const std::string words = sentence(say, "town.gist", face);
    return face.needs ? say("town.gist.needs", {{"gist", words}, {"landmark", title(say, *face.needs)}}) : words;
}

std::string gist(const text::Catalogue& say, Landmark landmark) {
    return sentence(say, "town.gist", landmark);
}

std::string main_effect(const text::Catalogue& say, Card card) {
    const CardFace& face = face_of(card);
    const std::string when = say.word("town.when", face.colour, {{"totals", totals_of(card)}});
    const std::string words = when + ' ' + sentence(say, "town.effect", face);
    return face.needs ? words + ' ' + say("town.effect.needs", {{"landmark", title(say, *face.needs)}}) : words;
}

std::string effect(const text::Catalogue& say, Card card) {
    const CardFace& face = face_of(card);
    std::string words = main_effect(say, card);
    const auto append = [&](const std::string& more) { words.append(" ").append(more); };
    if (!face.per.empty() && !face.is_purple())
        append(say("town.effect.counts", {{"cards", cards_counted_by(say, face)}}));
    if (face.gains_from_arcade()) append(say("town.effect.raised", {{"n", face.coins + arcade_adds}}));
    if (face.is_purple()) append(say("town.effect.one_only"));
    return words;
}

std::string effect(const text::Catalogue& say, Landmark landmark) {
    return sentence(say, "town.effect", landmark);
}

std::string reckoning(const text::Catalogue& say, const Claim& claim) {
    return say(claim.copies == 1 ? "town.told.reckoning" : "town.told.reckoning.copies",
               {{"n", claim.each},
                {"counted", say.word("town.counted", claim.card, {{"n", claim.counted}})},
                {"copies", claim.copies}});
}

}  // namespace hanpan::town
