<script lang="ts">
</script>

<h1>Glossary</h1>
