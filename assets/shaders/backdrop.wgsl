// Two soft lights, one for each corner of the ring, and squares that drift up through them.

#import bevy_sprite::mesh2d_vertex_output::VertexOutput

struct State {
    danger: vec2<f32>,
    seconds: f32,
    aspect: f32,
    detail: f32,
}

@group(#{MATERIAL_BIND_GROUP}) @binding(0) var<uniform> state: State;

fn noise(p: vec2<f32>) -> f32 {
    let q = fract(p * vec2(0.3183, 0.3679) + vec2(0.71, 0.113)) * 47.0;
    return fract(q.x * q.y * (q.x + q.y));
}

fn light(p: vec2<f32>, centre: vec2<f32>, reach: f32) -> f32 {
    let d = (p - centre) / reach;
    let falloff = 1.0 / (1.0 + dot(d, d));
    return falloff * falloff;
}

fn squares(p: vec2<f32>, scale: f32, speed: f32) -> f32 {
    let grid = p * scale + vec2(scale, state.seconds * speed);
    let chance = noise(floor(grid));
    let edge = length(max(abs(fract(grid) - 0.5) - 0.36, vec2(0.0)));
    let breath = abs(fract(state.seconds * 0.05 + chance * 31.0) * 2.0 - 1.0);
    return step(0.84, chance) * (1.0 - smoothstep(0.07, 0.1, edge)) * breath;
}

@fragment
fn fragment(in: VertexOutput) -> @location(0) vec4<f32> {
    let p = (in.uv - 0.5) * vec2(state.aspect, 1.0);
    let sway = abs(fract(state.seconds * 0.02) * 2.0 - 1.0) * 0.3 - 0.15;
    // The calm lights go out before the red ones come on, because their blend is a muddy grey.
    let calm = 1.0 - smoothstep(vec2(0.6), vec2(0.75), state.danger);
    let alarm = smoothstep(vec2(0.62), vec2(0.8), state.danger);
    let teal = vec3(0.002, 0.036, 0.058) * calm.x + vec3(0.090, 0.004, 0.010) * alarm.x;
    let violet = vec3(0.036, 0.008, 0.076) * calm.y + vec3(0.090, 0.004, 0.010) * alarm.y;
    let glow = teal * light(p, vec2(-0.45 * state.aspect, 0.42 + sway), 0.8)
        + violet * light(p, vec2(0.42 * state.aspect, -0.4 + sway), 0.85);
    var colour = vec3(0.0027, 0.0037, 0.0091) + glow;
    if state.detail > 0.5 {
        colour += (glow + 0.004) * (squares(p, 7.0, 0.1) * 0.5 + squares(p, 17.0, 0.13) * 0.3);
    }
    // A trace of grain hides the bands of so dark a gradient.
    return vec4(colour * (0.985 + 0.03 * noise(in.position.xy * 0.37)), 1.0);
}
