float nearest_hit(float3 origin, float3 direction, int count, global const float *restrict places, float3 *hit)
{
    float nearest = INFINITY;
    for (int i = 0; i < count; i++) {
        const float3 centre = vload3(i, places) * 4.0f, offset = centre - origin;
        const float along = dot(offset, direction);
        const float squared = along * along - dot(offset, offset) + 0.45f * 0.45f;
        if (squared > 0.0f) {
            const float distance = along - sqrt(squared);
            if (distance > 0.01f && distance < nearest) {
                nearest = distance;
                *hit = centre;
            }
        }
    }
    return nearest;
}

float3 normalized(float3 vector)
{
    return vector * (1.0f / sqrt(dot(vector, vector)));
}

kernel void ray_tracer(int side, int count, global const float *restrict places, global float *restrict image)
{
    const int x = get_global_id(0), y = get_global_id(1);
    const float3 light = (float3)(-0.48f, 0.6f, -0.64f);
    float3 origin = (float3)(2.0f, 2.0f, -4.0f), centre = origin;
    float3 direction = normalized((float3)((float)x / side - 0.5f, (float)y / side - 0.5f, 1.0f));
    float brightness = 0.0f, share = 1.0f;
    for (int bounce = 0; bounce < 3; bounce++) {
        const float distance = nearest_hit(origin, direction, count, places, &centre);
        if (distance == INFINITY)
            break;
        origin += direction * distance;
        const float3 normal = normalized(origin - centre);
        if (nearest_hit(origin, light, count, places, &centre) == INFINITY)
            brightness += share * fmax(dot(normal, light), 0.0f);
        direction -= normal * (2.0f * dot(direction, normal));
        share *= 0.5f;
    }
    image[y * side + x] = brightness;
}
