#include "engine/town/cards.hpp"

#include <vector>

#include "engine/core/reading.hpp"

namespace hanpan::town {
namespace {

struct Faces {
    EnumMap<Card, CardFace> cards;
    EnumMap<Landmark, LandmarkFace> landmarks;

    static void describe(auto& self, auto& field) {
        field("cards", self.cards);
        field("landmarks", self.landmarks);
    }
};

/// The faces, and the lists that the rules go through on every move.
struct Box {
    Faces faces = read_rules_data<Faces>("town/cards.json");
    EnumMap<Deck, std::vector<Card>> cards_in;
    EnumMap<Deck, std::vector<Landmark>> landmarks_in;
    std::array<std::vector<Card>, highest_total + 1> cards_on;

    Box() {
        for (const Deck deck : every<Deck>) {
            for (const Card card : every<Card>) {
                if (faces.cards[card].deck <= deck) cards_in[deck].push_back(card);
            }
            for (const Landmark landmark : every<Landmark>) {
                if (faces.landmarks[landmark].deck <= deck) landmarks_in[deck].push_back(landmark);
            }
        }
        for (const Colour colour : every<Colour>) {
            for (const Card card : every<Card>) {
                const CardFace& face = faces.cards[card];
                if (face.colour != colour) continue;
                for (int total = face.on[0]; total <= face.on[1]; ++total) cards_on.at(total).push_back(card);
            }
        }
    }
};

const Box& box() {
    static const Box opened;
    return opened;
}

}  // namespace

const CardFace& face_of(Card card) {
    return box().faces.cards[card];
}

Coins cost_of(Card card) {
    return face_of(card).cost;
}

Coins cost_of(Landmark landmark) {
    return box().faces.landmarks[landmark].cost;
}

std::span<const Card> cards_in(Deck deck) {
    return box().cards_in[deck];
}

std::span<const Landmark> landmarks_in(Deck deck) {
    return box().landmarks_in[deck];
}

std::span<const Card> cards_on(int total) {
    return box().cards_on.at(total);
}

}  // namespace hanpan::town
