import java.util.AbstractMap;

/** The pair that LeetCode supplies unasked: getKey, getValue, equals and hashCode. */
final class Pair<K, V> extends AbstractMap.SimpleImmutableEntry<K, V> {
    private static final long serialVersionUID = 1L;

    Pair(K key, V value) {
        super(key, value);
    }
}
