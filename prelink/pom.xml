<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.bricklint</groupId>
    <artifactId>bricklint-parent</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>bricklint-prelink</artifactId>
  <description>A build step that makes the shipped jars start faster. It is not shipped itself.</description>

  <dependencies>
    <dependency>
      <groupId>org.ow2.asm</groupId>
      <artifactId>asm-commons</artifactId>
      <version>9.11.1</version>
    </dependency>
  </dependencies>
</project>
