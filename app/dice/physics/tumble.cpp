#include "app/dice/physics/tumble.hpp"

#include <btBulletDynamicsCommon.h>

#include <algorithm>

namespace hanpan::dice {
namespace {

// Real dice are over too quickly to follow, so these fall as if they were as large as a fist.
constexpr float gravity = 62;
constexpr float hand_height = 2.3F;
constexpr float bounciness = 0.56F;
constexpr float grip = 0.7F;

btVector3 to_bullet(glm::vec3 vector) {
    return {vector.x, vector.y, vector.z};
}

glm::vec3 any_direction(Dice& chance) {
    // Braces fix the order of the draws, so that every compiler makes the same throw.
    return glm::normalize(glm::vec3{between(chance, -1, 1), between(chance, -1, 1), between(chance, -1, 1)});
}

/// Bullet's own pools are made for thousands of bodies, and take longer to set up than a die takes to roll.
btDefaultCollisionConstructionInfo small_pools() {
    btDefaultCollisionConstructionInfo pools;
    pools.m_defaultMaxPersistentManifoldPoolSize = 2;
    pools.m_defaultMaxCollisionAlgorithmPoolSize = 2;
    return pools;
}

/// A floor and one die.
class World {
public:
    explicit World(const Solid& solid) {
        for (const glm::vec3& corner : solid.corners) hull_.addPoint(to_bullet(corner), false);
        hull_.setMargin(solid.rounding);
        hull_.recalcLocalAabb();

        // A die resists turning about equally around every axis, and a little less than the sphere around it.
        const float inertia = 0.29F * solid.radius * solid.radius;
        die_.setMassProps(1, {inertia, inertia, inertia});
        die_.setRestitution(bounciness);
        die_.setFriction(grip);
        die_.setDamping(0.45F, 0.7F);
        die_.setFlags(0);  // No gyroscopic force: with even inertia it is zero.
        floor_.setRestitution(1);
        floor_.setFriction(1);

        world_.setGravity(to_bullet(-gravity * skyward));
        world_.getSolverInfo().m_numIterations = 6;
        world_.getSolverInfo().m_restitutionVelocityThreshold = 1.5F;
        world_.addRigidBody(&floor_);
        world_.addRigidBody(&die_);
    }

    void release(float speed, Dice& chance) {
        const btVector3 axis = to_bullet(any_direction(chance));
        const btQuaternion turn{axis, between(chance, 0, SIMD_2_PI)};
        die_.setCenterOfMassTransform(btTransform{turn, to_bullet(hand_height * skyward)});
        die_.setLinearVelocity({-speed, 0, 0});
        const glm::vec3 forward_roll{0, -6 - speed, 0};
        die_.setAngularVelocity(to_bullet(forward_roll + 13.0F * any_direction(chance)));
    }

    /// Returns how much upward speed the floor gave the die.
    float step() {
        const btScalar falling = die_.getLinearVelocity().z() - gravity * Tumble::step;
        world_.stepSimulation(Tumble::step, 0);
        return static_cast<float>(die_.getLinearVelocity().z() - falling);
    }

    Pose pose() const {
        const btVector3& place = die_.getCenterOfMassPosition();
        const btQuaternion turn = die_.getOrientation();
        return {{place.x(), place.y(), place.z()}, glm::quat(turn.w(), turn.x(), turn.y(), turn.z())};
    }

    bool is_still() const {
        return die_.getLinearVelocity().length() < 0.2F && die_.getAngularVelocity().length() < 0.4F;
    }

private:
    // The world comes last, since it lets go of its bodies as it is destroyed.
    btStaticPlaneShape plane_{to_bullet(skyward), 0};
    btConvexHullShape hull_;
    btRigidBody floor_{0, nullptr, &plane_};
    btRigidBody die_{1, nullptr, &hull_};
    btDefaultCollisionConfiguration configuration_{small_pools()};
    btCollisionDispatcher dispatcher_{&configuration_};
    btSimpleBroadphase broadphase_{2};
    btSequentialImpulseConstraintSolver solver_;
    btDiscreteDynamicsWorld world_{&dispatcher_, &broadphase_, &solver_, &configuration_};
};

bool lies_flat(const Solid& solid, const Pose& pose) {
    constexpr float cosine_of_one_degree = 0.99985F;
    const Face& top = solid.face(solid.top_number(pose.turn));
    return (pose.turn * top.normal).z > cosine_of_one_degree && pose.place.z < glm::dot(top.middle, top.normal) + 0.01F;
}

/// Bullet lets a fast die sink in for a step before it pushes back, and that step could be the frame that is shown.
Pose above_floor(const Solid& solid, Pose pose) {
    const glm::vec3 down = glm::conjugate(pose.turn) * -skyward;
    for (const glm::vec3& corner : solid.corners) {
        pose.place.z = std::max(pose.place.z, glm::dot(corner, down) + solid.rounding);
    }
    return pose;
}

/// Pushes that follow each other too closely to be heard apart are one knock.
void note_push(Tumble& tumble, float push) {
    constexpr float faintest = 1.5F;
    constexpr float hardest = 22;
    constexpr float heard_apart = 0.04F;
    if (push < faintest) return;
    if (tumble.knocks.empty() || tumble.seconds() - tumble.knocks.back().time > heard_apart) {
        tumble.knocks.push_back({.time = tumble.seconds()});
    }
    float& strength = tumble.knocks.back().strength;
    strength = std::min(1.0F, strength + push / hardest);
}

/// Once in a long while a die lands with no spin left and just sits down, which looks placed rather than thrown.
bool is_lively(const Tumble& tumble) {
    constexpr float least_radians = 2;
    float radians = 0;
    for (std::size_t i = 1; i < tumble.poses.size(); ++i) {
        const glm::quat change = tumble.poses[i].turn * glm::conjugate(tumble.poses[i - 1].turn);
        radians += 2 * glm::length(glm::vec3{change.x, change.y, change.z});
    }
    return radians >= least_radians && tumble.knocks.size() >= 2;
}

}  // namespace

Pose Tumble::at(float time) const {
    const float steps = std::max(0.0F, time / step);
    const auto before = static_cast<std::size_t>(steps);
    if (before + 1 >= poses.size()) return poses.back();
    const float part = steps - static_cast<float>(before);
    const Pose& from = poses[before];
    const Pose& to = poses[before + 1];
    return {glm::mix(from.place, to.place, part), glm::normalize(glm::slerp(from.turn, to.turn, part))};
}

std::optional<Tumble> toss(const Solid& solid, float speed, float most_seconds, Dice& chance) {
    World world{solid};
    world.release(speed, chance);
    Tumble tumble{.poses = {world.pose()}};
    while (tumble.seconds() < most_seconds) {
        const float push = world.step();
        tumble.poses.push_back(above_floor(solid, world.pose()));
        note_push(tumble, push);
        if (world.is_still() && lies_flat(solid, tumble.poses.back())) {
            if (is_lively(tumble)) return tumble;
            break;
        }
    }
    return std::nullopt;
}

}  // namespace hanpan::dice
